// Slides that wait for a person to say whose they are.
import { useSignal } from "@preact/signals";
import { type Api, call } from "../api";
import { attempt, Dialog, Field, Form, useAnswer } from "../parts";
import { plural } from "../words";

export function Held() {
  const [held, reload] = useAnswer(() => call<Api["HeldSlide"][]>("GET", "/slides/held"), [], 5000);
  const placing = useSignal<Api["HeldSlide"] | null>(null);
  if (!held?.length) return null;

  async function place({ accession, specimen }: Record<string, string>) {
    const [session] = (await call<Api["Page"]>("POST", "/sessions/search", { accession })).sessions;
    if (!session) throw new Error(`There is no session named ${accession}.`);
    await call("PATCH", `/slides/${placing.value!.id}`, { session_id: session.id, specimen: specimen || null });
    placing.value = null;
    reload();
  }
  const dismiss = (id: string) => attempt(() => call("PATCH", `/slides/${id}`, { role: "excluded" }).then(reload));
  return (
    <details class="banner">
      <summary>{plural(held.length, "slide")} held</summary>
      {held.map((slide) => (
        <p class="row">
          <strong>{slide.name}</strong> {slide.held_reason}
          {slide.session_id ? (
            <a href={`#/session/${slide.session_id}`}>Decide</a>
          ) : (
            <>
              <button onClick={() => (placing.value = slide)}>Add to a session</button>
              <button onClick={() => dismiss(slide.id)}>Dismiss</button>
            </>
          )}
        </p>
      ))}
      {placing.value && (
        <Dialog title={`Add ${placing.value.name} to a session`} onClose={() => (placing.value = null)}>
          <Form action="Add" onSubmit={place}>
            <Field label="Session" name="accession" required />
            <Field label="Specimen" name="specimen" />
          </Form>
        </Dialog>
      )}
    </details>
  );
}
