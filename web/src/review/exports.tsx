import { useSignal } from "@preact/signals";
import { type Api, call, download } from "../api";
import { Form, notice, useAnswer } from "../parts";
import { plural } from "../words";
import type { Station } from "./station";

const FORMATS = [
  ["qupath", "QuPath", "geojson"],
  ["asap", "ASAP", "xml"],
  ["tiatoolbox", "TIAToolbox", "db"],
];

export function Exports({ session }: { session: Api["Detail"] }) {
  const [path, name] = [`/sessions/${session.id}/report`, session.accession];
  const [report] = useAnswer(() => call<Api["CaseReport"]>("GET", path));
  const error = useSignal("");
  const link = (text: string, from: string, file: string) => (
    <button onClick={() => download(from, file).catch((refusal) => (error.value = refusal.message))}>{text}</button>
  );
  if (!report) return null;
  return (
    <>
      <h3>{report.signature ? `Report, version ${report.signature.version}` : "Unsigned report"}</h3>
      <p class="row">
        {link("PDF of the case", `${path}.pdf`, `${name}.pdf`)}
        {link("FHIR", `${path}.fhir`, `${name}.fhir.json`)}
      </p>
      <p class="row">
        <span class="quiet">PDF of one specimen</span>
        {report.specimens.map((one, index) =>
          link(one.name, `${path}.pdf?specimen=${index + 1}`, `${name} ${one.name}.pdf`),
        )}
      </p>
      <h3>Corrected maps</h3>
      {session.slides.map(
        (slide) =>
          slide.role === "counted" &&
          ["graded", "incomplete"].includes(slide.status!) && (
            <p class="row">
              <span class="name grows">{slide.name}</span>
              {FORMATS.map(([format, text, suffix]) =>
                link(text, `/slides/${slide.id}/annotations?format=${format}`, `${name} ${slide.name}.${suffix}`),
              )}
            </p>
          ),
      )}
      {error.value && (
        <p class="problem" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

export function Import({ station }: { station: Station }) {
  async function bring({ file, mode }: Record<string, unknown>) {
    const regions = await call<Api["Region"][]>("POST", `/slides/${station.slideId}/regions`, file);
    station.addRegions(regions, mode === "replace");
    [station.dialog.value, notice.value] = [
      null,
      `Imported ${plural(regions.length, "region")}. Ctrl+Z takes that back.`,
    ];
  }
  return (
    <Form action="Import" onSubmit={bring}>
      <h3>Import regions onto {station.slide.value!.name}</h3>
      <p>
        <input type="file" name="file" aria-label="Annotation file" accept=".geojson,.json,.xml" required />
      </p>
      <p>
        <label>
          <input type="radio" name="mode" value="replace" required /> The file holds all of the slide's cancer
        </label>
      </p>
      <p>
        <label>
          <input type="radio" name="mode" value="add" /> Draw its regions over the present map
        </label>
      </p>
    </Form>
  );
}
