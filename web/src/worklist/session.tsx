// A session's slides and results, for anyone who may read it.
import { useSignal } from "@preact/signals";
import { type Api, call, canSubmit, has } from "../api";
import { attempt, Dialog, Heads, Options, useAnswer } from "../parts";
import { Exports } from "../review/exports";
import { REVIEW_STATES, when } from "../words";
import { Standing } from "./worklist";

const ROLES = { counted: "Counted", ancillary: "Not H&E", superseded: "Superseded", excluded: "Excluded" };

export function SessionPage({ sessionId }: { sessionId: string }) {
  const here = `/sessions/${sessionId}`;
  const [session, reload] = useAnswer(() => call<Api["Detail"]>("GET", here), [], 1000);
  const exporting = useSignal(false);
  if (!session) return null;
  const ask = (method: string, path: string, body?: object) => attempt(() => call(method, path, body)).then(reload);
  const stuck = session.slides.some(
    ({ job, status }) => job === "cancelled" || status === "failed" || status === "incomplete",
  );
  return (
    <>
      <div class="row">
        <h1>{session.accession}</h1>
        <span>Patient {session.patient}</span>
        <Standing session={session} />
        <span class="tag">{REVIEW_STATES[session.review_state]}</span>
        <button class="push" onClick={() => (exporting.value = true)}>
          Export
        </button>
        {has("pathologist") && (
          <a class="button primary" href={`#/review/${session.id}`}>
            Review
          </a>
        )}
      </div>
      <fieldset disabled={!canSubmit()}>
        <p class="row">
          <button aria-pressed={session.urgent} onClick={() => ask("PATCH", here, { urgent: !session.urgent })}>
            Urgent
          </button>
          {session.state === "waiting" && (
            <button onClick={() => ask("PATCH", here, { confirmed: true })}>Every slide is in</button>
          )}
          {session.slides.some(({ job }) => job === "queued" || job === "running") && (
            <button onClick={() => ask("POST", `${here}/cancel`)}>Cancel grading</button>
          )}
          {stuck && <button onClick={() => ask("POST", `${here}/retry`)}>Try again</button>}
          {has("admin") && <button onClick={() => ask("POST", `${here}/regrade`)}>Grade with the present model</button>}
        </p>
        <table>
          <Heads of={["Slide", "Specimen", "Role", "µm per pixel", "State"]} />
          {session.slides.map((slide) => (
            <SlideRow
              key={slide.id}
              slide={slide}
              others={session.slides.filter((other) => other !== slide && other.role === "counted")}
              change={(values) => ask("PATCH", `/slides/${slide.id}`, values)}
            />
          ))}
        </table>
      </fieldset>
      <h2>The AI's results</h2>
      {session.results.length === 0 && <p class="quiet">There is none yet.</p>}
      {session.results.toReversed().map((result) => (
        <p>
          <a href={`/api${here}/result.html?result_id=${result.id}`} target="_blank">
            {when(result.created_at)}
          </a>{" "}
          <span class="quiet">model {result.model.slice(0, 12)}</span>{" "}
          {result.id === session.result_id && <span class="tag">Present</span>}
        </p>
      ))}
      {exporting.value && (
        <Dialog title="Export" onClose={() => (exporting.value = false)}>
          <Exports session={session} />
        </Dialog>
      )}
    </>
  );
}

type RowProps = { slide: Api["Slide"]; others: Api["Slide"][]; change: (values: object) => void };

function SlideRow({ slide, others, change }: RowProps) {
  const rescans = slide.role === "held" ? others.map(({ id, name }) => [id, `A rescan of ${name}`]) : [];
  const choose = (value: string) => change(value in ROLES ? { role: value } : { role: "counted", replaces: value });
  return (
    <tr>
      <td>{slide.name}</td>
      <td>
        <input
          aria-label={`Specimen of ${slide.name}`}
          size={10}
          defaultValue={slide.specimen ?? ""}
          onChange={(event) => change({ specimen: event.currentTarget.value })}
        />
      </td>
      <td>
        <select
          aria-label={`Role of ${slide.name}`}
          value={slide.role}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <Options of={{ ...(slide.role === "held" && { held: "Held" }), ...ROLES, ...Object.fromEntries(rescans) }} />
        </select>
      </td>
      <td>
        <input
          aria-label={`µm per pixel of ${slide.name}`}
          size={10}
          placeholder="the file's"
          defaultValue={slide.mpp ?? ""}
          onChange={(event) => change({ mpp: event.currentTarget.value.replace(",", ".") })}
        />
      </td>
      <td class={slide.error || slide.held_reason ? "problem" : ""}>
        {slide.job === "running" ? (
          <progress value={slide.progress} />
        ) : (
          (slide.held_reason ?? slide.error ?? slide.job)
        )}
      </td>
    </tr>
  );
}
