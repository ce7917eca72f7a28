import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Api, call } from "../api";
import { attempt, Dialog, Group, useAnswer } from "../parts";
import { REVIEW_STATES, STATES } from "../words";
import { Drafts } from "./drafts";
import { Exports, Import } from "./exports";
import { Help, onKey } from "./keys";
import { Panel } from "./panel";
import { SignOff } from "./signoff";
import { Station } from "./station";
import { ScaleBar, ToolHint, Toolbar } from "./toolbar";
import { Tray } from "./tray";
import { Viewer } from "./viewer";

export function ReviewPage({ sessionId }: { sessionId: string }) {
  const [session] = useAnswer(() => call<Api["Detail"]>("GET", `/sessions/${sessionId}`), [], 2000);
  const [review, reload] = useAnswer(() => call<Api["Review"]>("GET", `/sessions/${sessionId}/review`));
  if (!session || !review)
    return (
      <a class="empty" href="#/">
        Worklist
      </a>
    );
  return <Workstation key={review.is_blind} session={session} first={review} onUnblinded={reload} />;
}

type Props = { session: Api["Detail"]; first: Api["Review"]; onUnblinded: () => void };

function Workstation({ session, first, onUnblinded }: Props) {
  const station = useMemo(() => new Station(signal(session), new Drafts(session.id, first)), []);
  const stage = useRef<HTMLDivElement>(null);
  const viewer = useSignal<Viewer | null>(null);
  const { drafts, dialog } = station;

  useLayoutEffect(() => {
    const [stop, made, listening] = [station.start(), new Viewer(stage.current!, station), new AbortController()];
    viewer.value = made;
    addEventListener("keydown", (event) => onKey(event, station, made), listening);
    addEventListener("beforeunload", (event) => drafts.isUnsaved.value && event.preventDefault(), listening);
    return () => (listening.abort(), made.close(), stop());
  }, []);

  // A late slide, a finished grading or a colleague's signature shows without a reload.
  const facts = (one: Api["Detail"]) =>
    JSON.stringify([
      one.state,
      one.result_id,
      one.specimens,
      one.slides.map(({ id, role, status, specimen }) => [id, role, status, specimen]),
    ]);
  useEffect(() => {
    const isChanged = facts(session) !== facts(station.session.value);
    station.session.value = session;
    if (isChanged || (!first.is_blind && session.review_state !== drafts.review.value.state))
      attempt(() => drafts.refresh());
  }, [session]);

  const close = () => (dialog.value = null);
  // A clicked button gives up the keyboard, so that Enter and Space go on meaning what the help says.
  const release = (event: MouseEvent) =>
    event.detail &&
    !dialog.value &&
    (event.target as HTMLElement).closest<HTMLElement>("button, input[type=checkbox], input[type=range]")?.blur();
  return (
    <div class="station" onClick={release}>
      <Header station={station} />
      <Tray station={station} />
      <section class={`stage tool-${station.tool.value}`}>
        {viewer.value && <Toolbar station={station} viewer={viewer.value} />}
        <Warnings station={station} />
        <div class="view">
          <div class="slide" ref={stage} />
          {viewer.value && <ScaleBar viewer={viewer.value} />}
          <ToolHint station={station} />
          {station.failure.value && <p class="failure problem">{station.failure}</p>}
        </div>
      </section>
      <Panel station={station} />
      {dialog.value === "sign" && <SignOff station={station} onUnblinded={onUnblinded} />}
      {dialog.value === "help" && <Help station={station} viewer={viewer.value!} />}
      {dialog.value === "label" && <Label station={station} />}
      {dialog.value === "export" && (
        <Dialog title="Export and import" onClose={close}>
          <Exports session={session} />
          {station.store.value && !drafts.isLocked.value && <Import station={station} />}
        </Dialog>
      )}
    </div>
  );
}

function Header({ station }: { station: Station }) {
  const { drafts, dialog } = station;
  const [session, { report, state, is_blind }] = [station.session.value, drafts.review.value];
  const isKept = drafts.isOffline.value || is_blind || drafts.isLocked.value;
  const isGraded = session.state === "graded" && report.specimens.every((one) => one.area_mm2);
  return (
    <header class="bar">
      <a href="#/">← Worklist</a>
      <strong class="name">{session.accession}</strong>
      <span class="name">Patient {session.patient}</span>
      {session.urgent && <span class="tag alarm">Urgent</span>}
      {is_blind ? (
        <span class="tag">Blinded</span>
      ) : (
        <>
          <span class="push verdicts">
            <small>AI, pooled</small> {report.ai_verdict}
          </span>
          <span class="verdicts" data-testid="pooled">
            <small>Reviewed, pooled</small>
            {report.grade_group ? (
              <Group group={report.grade_group} gleason={report.gleason} />
            ) : report.highest_grade_group || !isGraded ? (
              "No grade"
            ) : (
              "No cancer counted"
            )}
          </span>
          {report.highest_grade_group && (
            <span class="verdicts">
              <small>Highest</small> <Group group={report.highest_grade_group} gleason={report.highest_gleason} />
            </span>
          )}
        </>
      )}
      <span class={`push saving ${drafts.isOffline.value ? "problem" : "quiet"}`} role="status">
        {!drafts.isUnsaved.value
          ? `${REVIEW_STATES[state]}${state === "unread" || state === "signed" ? "" : ", saved"}`
          : isKept
            ? "Kept in this browser"
            : "Saving…"}
      </span>
      {!is_blind && <button onClick={() => (dialog.value = "export")}>Export</button>}
      <button onClick={() => (dialog.value = "help")} title="?">
        Keys
      </button>
      <button class="primary" onClick={() => (dialog.value = "sign")} title="S">
        {is_blind ? "Give my grade" : state === "signed" ? "Report" : "Sign off"}
      </button>
    </header>
  );
}

function Warnings({ station }: { station: Station }) {
  const { id, state, has_late_slide } = station.session.value;
  const { drafts } = station;
  const warnings = [
    has_late_slide && "The session's slides have changed since its report was signed. Look at them, and amend it.",
    state !== "graded" && (
      <>
        {STATES[state]}. <a href={`#/session/${id}`}>See its slides</a>
      </>
    ),
    drafts.isLocked.value &&
      drafts.isUnsaved.value &&
      "The report was signed before your last changes were saved. Amend it to add them.",
    station.reviewed.value?.is_regraded &&
      "This slide has been graded again. The map that was reviewed is still the one shown.",
  ];
  return <>{warnings.map((text) => text && <p class="banner">{text}</p>)}</>;
}

function Label({ station }: { station: Station }) {
  const isMissing = useSignal(false);
  return (
    <Dialog title={`Label of ${station.slide.value?.name}`} onClose={() => (station.dialog.value = null)}>
      {isMissing.value ? (
        <p>This slide has no picture of its label.</p>
      ) : (
        <img
          class="label"
          alt="The slide's label"
          src={`/api/slides/${station.slideId}/label`}
          onError={() => (isMissing.value = true)}
        />
      )}
      <p class="quiet">Each view of a label is recorded in the audit trail.</p>
    </Dialog>
  );
}
