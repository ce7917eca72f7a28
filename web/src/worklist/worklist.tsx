import { signal, useSignal } from "@preact/signals";
import { type Api, call, canSubmit, has } from "../api";
import { Group, Heads, Options, useAnswer } from "../parts";
import { FLAGS, REVIEW_STATES, STATES, when } from "../words";
import { Held } from "./held";
import { Submit } from "./submit";
import { droppedFiles, type Picked, Uploads } from "./upload";

const VIEWS: Record<string, Api["Search"]> = {
  Open: { open: true },
  Grading: { state: ["waiting", "grading"] },
  "Needs attention": { open: true, state: ["held", "cancelled", "incomplete", "not_gradable"] },
  "On hold": { review_state: ["awaiting_stains", "awaiting_opinion"] },
  Signed: { review_state: ["signed"] },
  All: {},
};
const GROUPS = { 0: "Any AI grade", 1: "Any cancer", 2: "Group 2 or more", 3: "Group 3 or more", 4: "Group 4 or more" };
const view = signal("Open");
const text = signal("");
const minGroup = signal(0);

export function Worklist() {
  const cursors = useSignal<string[]>([]);
  const picked = useSignal<Picked[] | null>(null);
  const search = {
    ...VIEWS[view.value],
    text: text.value.trim() || null,
    min_grade_group: minGroup.value || null,
    after: cursors.value.at(-1),
  };
  const ask = () => call<Api["Page"]>("POST", "/sessions/search", search);
  const [page, reload] = useAnswer(ask, [JSON.stringify(search)], 1000);
  const choose = (change: () => unknown) => (change(), (cursors.value = []));

  async function drop(event: DragEvent) {
    event.preventDefault();
    if (canSubmit()) picked.value = [...(picked.value ?? []), ...(await droppedFiles(event.dataTransfer!))];
  }
  return (
    <div class="drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="row">
        <h1>Worklist</h1>
        <input
          class="push"
          type="search"
          placeholder="Session or patient"
          aria-label="Search"
          value={text}
          onInput={(event) => choose(() => ((text.value = event.currentTarget.value), (view.value = "All")))}
        />
        {canSubmit() && (
          <button class="primary" onClick={() => (picked.value = [])}>
            Submit slides
          </button>
        )}
      </div>
      <div class="row tabs">
        {Object.keys(VIEWS).map((name) => (
          <button aria-pressed={name === view.value} onClick={() => choose(() => (view.value = name))}>
            {name}
          </button>
        ))}
        <select
          class="push"
          aria-label="AI grade"
          value={minGroup.value}
          onChange={(event) => choose(() => (minGroup.value = +event.currentTarget.value))}
        >
          <Options of={GROUPS} />
        </select>
      </div>
      <Uploads />
      {canSubmit() && <Held />}
      <table class="sessions">
        <Heads
          of={["Session", "Patient", "Slides", "AI, highest", "AI, pooled", "Look closer", "Review", "Received"]}
        />
        <tbody>
          {page?.sessions.map((session) => (
            <Row key={session.id} session={session} />
          ))}
        </tbody>
      </table>
      {page?.sessions.length === 0 && (
        <p class="empty">No session to show.{canSubmit() && " Drop slides or their folder here to submit one."}</p>
      )}
      <p class="row">
        {cursors.value.length > 0 && <button onClick={() => (cursors.value = cursors.value.slice(0, -1))}>Back</button>}
        {page?.next && <button onClick={() => (cursors.value = [...cursors.value, page.next!])}>More</button>}
      </p>
      {picked.value && <Submit picked={picked} onSent={reload} />}
    </div>
  );
}

function Row({ session }: { session: Api["Summary"] }) {
  return (
    <tr>
      <td>
        <a href={`#/${has("pathologist") ? "review" : "session"}/${session.id}`}>{session.accession}</a>{" "}
        {session.urgent && <span class="tag alarm">Urgent</span>}
      </td>
      <td>{session.patient}</td>
      <td>
        <a class="plain" href={`#/session/${session.id}`} title="Slides and results">
          {session.slides_done} of {Math.max(session.slides_counted, session.expected_slides ?? 0)}
        </a>
      </td>
      <td>
        <Standing session={session} />
      </td>
      <td>{session.gleason && `Group ${session.grade_group} · ${session.gleason}`}</td>
      <td>
        {session.flags.map((code) => (
          <span class="tag">{FLAGS[code] ?? code}</span>
        ))}
      </td>
      <td>
        {REVIEW_STATES[session.review_state]}{" "}
        {session.signed_grade_group !== null && <Group group={session.signed_grade_group} />}
        {session.has_late_slide && <span class="tag alarm">Slides changed since</span>}
      </td>
      <td class="quiet">{when(session.created_at)}</td>
    </tr>
  );
}

export function Standing({ session }: { session: Api["Summary"] }) {
  if (session.state === "grading") return <progress value={session.progress} aria-label="Grading" />;
  if (session.state === "waiting") return <span class="quiet">{STATES.waiting}</span>;
  if (session.state !== "graded") return <span class="tag alarm">{STATES[session.state]}</span>;
  if (session.blinded) return <span class="tag">Blinded</span>;
  return session.highest_grade_group ? <Group group={session.highest_grade_group} /> : <>No cancer above the filter</>;
}
