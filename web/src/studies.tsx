import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Api, call, save } from "./api";
import { Form } from "./parts";

const EXAMPLE = `[table]
file = "clinic.xlsx"

[table.columns]
patient = "Patient ID"
pathologist_grade = "Biopsy Gleason"
time = { column = "Follow-up", unit = "months" }
event = "Recurrence"

[grades]
`;

const inBase64 = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: () => reject(reader.error) });
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });

export function Studies() {
  const text = useSignal(EXAMPLE);
  const tables = useSignal<File[]>([]);
  const report = useSignal<Api["StudyReport"] | null>(null);
  const frame = useRef<HTMLIFrameElement>(null);

  async function choose(files: File[]) {
    const study = files.find(({ name }) => /\.toml$/i.test(name));
    const added = files.filter((file) => file !== study);
    tables.value = [...tables.value.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
    if (study) text.value = await study.text();
  }
  async function run() {
    report.value = null;
    const files = [new File([text.value], "study.toml"), ...tables.value];
    const encoded = await Promise.all(files.map(async (file) => [file.name, await inBase64(file)]));
    report.value = await call<Api["StudyReport"]>("POST", "/studies", { files: Object.fromEntries(encoded) });
  }
  const saveAll = () =>
    save(new Blob([Uint8Array.from(atob(report.value!.zip), (one) => one.charCodeAt(0))]), "study.zip");
  return (
    <>
      <h1>Outcome study</h1>
      <p class="quiet">
        Joins your table to this service's grades by patient, and analyses recurrence. Your files are not kept.
      </p>
      <p class="row">
        <label class="button">
          Choose tables, or a study file
          <input type="file" multiple onChange={(event) => choose([...event.currentTarget.files!])} />
        </label>
        {tables.value.map(({ name }) => (
          <span class="tag">{name}</span>
        ))}
      </p>
      <label class="field">
        The study file, which maps your columns
        <textarea
          rows={12}
          spellcheck={false}
          value={text}
          onInput={(event) => (text.value = event.currentTarget.value)}
          style="font-family: monospace"
        />
      </label>
      <Form action="Run the study" onSubmit={run} disabled={!tables.value.length} />
      {report.value && (
        <>
          <p>
            <button onClick={saveAll}>Download the report, figures and tables</button>
          </p>
          <iframe
            ref={frame}
            class="report"
            title="The report"
            sandbox=""
            srcdoc={report.value.html.replace(/<nav>.*?<\/nav>/s, "")}
            onLoad={() => frame.current!.scrollIntoView()}
          />
        </>
      )}
    </>
  );
}
