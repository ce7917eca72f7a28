import type { Signal } from "@preact/signals";
import { type Api, call } from "../api";
import { Dialog, Field, Form, Heads } from "../parts";
import { plural } from "../words";
import { type Bundle, bundles, chosenFiles, type Picked, sendSession } from "./upload";

export function Submit({ picked, onSent }: { picked: Signal<Picked[] | null>; onSent: () => void }) {
  const slides = bundles(picked.value!);
  const folders = new Set(picked.value!.map(({ path }) => (path.includes("/") ? path.split("/")[0] : "")));
  const add = (event: Event) =>
    (picked.value = [...picked.value!, ...chosenFiles((event.currentTarget as HTMLInputElement).files!)]);

  async function submit(values: Record<string, string>) {
    const cell = (name: string, bundle: Bundle) => values[`${name} ${bundle.name}`]?.trim() || null;
    const specimenOf = (bundle: Bundle) =>
      cell("specimen", bundle) ?? cell("site", bundle) ?? (cell("cores", bundle) && bundle.name);
    const specimens = slides.filter(specimenOf).map((bundle) => ({
      name: specimenOf(bundle),
      site: cell("site", bundle),
      cores: Number(cell("cores", bundle)) || null,
    }));
    const session = await call<Api["Detail"]>("POST", "/sessions", {
      patient: values.patient,
      accession: values.accession,
      biopsy_date: values.biopsy_date || null,
      urgent: !!values.urgent || null,
      blinded: !!values.blinded || null,
      confirmed: false,
      specimens,
    });
    const forms = slides.map((bundle): [Bundle, Api["FinishForm"]] => [
      bundle,
      {
        name:
          slides.filter(({ name }) => name.split("/").at(-1) === bundle.name.split("/").at(-1)).length > 1
            ? bundle.name
            : bundle.name.split("/").at(-1),
        specimen: specimenOf(bundle),
        role: cell("other", bundle) ? "ancillary" : "counted",
        fallback_mpp: Number(values.mpp) || null,
      },
    ]);
    sendSession(session, forms, !values.more && !session.expected_slides).then(onSent);
    picked.value = null;
    onSent();
  }

  return (
    <Dialog title="Submit a session" wide onClose={() => (picked.value = null)}>
      <Form action={`Submit ${plural(slides.length, "slide")}`} onSubmit={submit} disabled={!slides.length}>
        <div class="row">
          <Field label="Patient" name="patient" required />
          <Field label="Session" name="accession" defaultValue={folders.size === 1 ? [...folders][0] : ""} required />
          <Field label="Biopsy date" name="biopsy_date" type="date" />
          <Field label="µm per pixel, if a file has none" name="mpp" type="number" min={0.1} max={2.2} step="any" />
        </div>
        <p class="row">
          <label>
            <input type="checkbox" name="urgent" /> Urgent
          </label>
          <label>
            <input type="checkbox" name="more" /> More slides will come
          </label>
          <label>
            <input type="checkbox" name="blinded" /> Blinded, for a reader study
          </label>
        </p>
        {slides.length > 0 && (
          <table>
            <Heads of={["Slide", "Specimen", "Site", "Cores", "Not H&E"]} />
            {slides.map(({ name }) => (
              <tr key={name}>
                <td>{name}</td>
                <td>
                  <input name={`specimen ${name}`} aria-label={`Specimen of ${name}`} size={8} />
                </td>
                <td>
                  <input name={`site ${name}`} aria-label={`Site of ${name}`} placeholder="e.g. left apex" />
                </td>
                <td>
                  <input name={`cores ${name}`} aria-label={`Cores of ${name}`} type="number" min={1} max={100} />
                </td>
                <td>
                  <input name={`other ${name}`} aria-label={`${name} is not H&E`} type="checkbox" />
                </td>
              </tr>
            ))}
          </table>
        )}
        <p class="row dropzone">
          Drop one session's slides here, or
          <label class="button">
            Choose files <input type="file" multiple onChange={add} />
          </label>
          <label class="button">
            Choose a folder <input type="file" {...{ webkitdirectory: true }} onChange={add} />
          </label>
        </p>
      </Form>
    </Dialog>
  );
}
