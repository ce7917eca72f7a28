// Beside the viewer: the slide's numbers from the AI and after review, its foci, and its specimen's diagnosis.
import { useEffect, useRef } from "preact/hooks";
import type { Api } from "../api";
import { area, plural } from "../words";
import { DiagnosisChoice, ScoreChoice } from "./entries";
import { PATTERN_KEYS } from "./keys";
import { colourOf } from "./paint";
import type { Selection, Station, Verdict } from "./station";

const KINDS = { counted: "", absorbed: "counted as lower", subthreshold: "below the filter" };

export function Panel({ station }: { station: Station }) {
  const [slide, reviewed, specimen] = [station.slide.value, station.reviewed.value, station.specimen.value];
  const { drafts } = station;
  const isBlind = drafts.review.value.is_blind;
  if (!slide)
    return (
      <aside class="panel">
        <p class="empty">This session has no slide yet.</p>
      </aside>
    );
  const problems = drafts.review.value.problems.filter(
    (one) => one.specimen === specimen?.name && specimen?.findings.diagnosis,
  );
  return (
    <aside class="panel">
      <div class="scrolls">
        <h2 class="name" title={slide.name}>
          {slide.name}
        </h2>
        {(slide.error ?? slide.held_reason) && <p class="problem">{slide.error ?? slide.held_reason}</p>}
        {isBlind && (
          <p class="quiet">The AI's maps are hidden until you have given your own grade of every specimen.</p>
        )}
        {reviewed?.area_mm2 && <Numbers station={station} reviewed={reviewed} />}
        {reviewed?.flags.map(({ message }) => (
          <p class="flag">⚑ {message}</p>
        ))}
        {station.proposal.value && <Foci station={station} proposal={station.proposal.value} />}
      </div>
      {specimen && (
        <fieldset class="diagnosis" disabled={drafts.isLocked.value}>
          <h3 class="name">Specimen {specimen.name}</h3>
          <div class="row">
            <DiagnosisChoice drafts={drafts} specimen={specimen} />
            <ScoreChoice drafts={drafts} specimen={specimen} />
          </div>
          {problems.map(({ message }) => (
            <p class="problem">{message}</p>
          ))}
          {!isBlind && !drafts.isLocked.value && (
            <button onClick={station.agreeAndGoOn}>
              {specimen.findings.diagnosis || !specimen.area_mm2
                ? "Go on"
                : `Agree: ${specimen.measured.gleason ?? "benign"}`}{" "}
              <kbd>Enter</kbd>
            </button>
          )}
        </fieldset>
      )}
    </aside>
  );
}

function Numbers({ station, reviewed }: { station: Station; reviewed: Api["SlideReview"] }) {
  const cell = (areas: Api["Areas"] | null, key: string) => areas?.[key as keyof Api["Areas"]]?.toFixed(2) ?? "–";
  const longest = Math.max(
    0,
    ...(station.overlay.value?.pieces ?? []).map(({ measures }) => measures.cancer_length_mm),
  );
  const isWhole = reviewed.ai_status === "graded";
  return (
    <table class="numbers">
      <thead>
        <tr>
          <th />
          <th>AI</th>
          <th>Reviewed</th>
        </tr>
      </thead>
      <tr>
        <th>Score</th>
        <td>{reviewed.ai_gleason ?? (isWhole ? "none" : "–")}</td>
        <td>
          <strong data-testid="score">{isWhole ? (reviewed.gleason ?? "none") : "–"}</strong>
        </td>
      </tr>
      {[...station.drafts.review.value.legend, { key: "tissue", name: "Tissue", colour: "transparent" }].map(
        ({ key, name, colour }) => (
          <tr>
            <th>
              <i class="swatch" style={{ background: colour }} /> {name}, mm²
            </th>
            <td>{cell(reviewed.ai_area_mm2, key)}</td>
            <td>{cell(reviewed.area_mm2, key)}</td>
          </tr>
        ),
      )}
      <tr>
        <th>Longest cancer, mm</th>
        <td>{reviewed.ai_cancer_length_mm?.toFixed(1)}</td>
        <td>{station.overlay.value && longest.toFixed(1)}</td>
      </tr>
    </table>
  );
}

function Foci({ station, proposal }: { station: Station; proposal: Api["AiOverlay"] }) {
  const corrections = station.corrections.value;
  const regions = Object.entries(corrections?.regions ?? {});
  const nameOf = (label: string) => station.drafts.review.value.legend.find(({ key }) => key === label)?.name ?? label;
  return (
    <>
      <h3 class="row">
        {proposal.foci.length ? "Foci, worst first" : "The AI found no focus"}
        {proposal.foci.length > 0 && !station.drafts.isLocked.value && (
          <button class="push" title="Shift+X" aria-pressed={!!corrections?.cleared} onClick={station.toggleCleared}>
            Reject all
          </button>
        )}
      </h3>
      <ol class="foci">
        {proposal.foci.map(({ finding }, focus) => (
          <Item
            station={station}
            own={{ focus }}
            verdict={corrections?.foci?.[focus] ?? (corrections?.cleared ? "reject" : undefined)}
            show={() => station.showFocus(focus)}
          >
            {Object.keys(finding.class_area_um2).map((key) => (
              <i class="swatch" style={{ background: colourOf(station, key) }} />
            ))}{" "}
            {area(finding.area_um2)} <span class="quiet">{KINDS[finding.kind]}</span>
          </Item>
        ))}
      </ol>
      {proposal.unlisted_foci > 0 && <p class="quiet">And {plural(proposal.unlisted_foci, "smaller finding")}.</p>}
      {regions.length > 0 && <h3>Drawn</h3>}
      <ol class="foci">
        {regions.map(([region, { label, rings }]) => (
          <Item
            key={region}
            station={station}
            own={{ region }}
            verdict={label as Verdict}
            show={() => station.showRegion(region, rings)}
          >
            <i class="swatch" style={{ background: colourOf(station, label) }} /> {nameOf(label)}
          </Item>
        ))}
      </ol>
    </>
  );
}

type ItemProps = {
  station: Station;
  own: NonNullable<Selection>;
  verdict?: Verdict;
  show: () => void;
  children: preact.ComponentChildren;
};

function Item({ station, own, verdict, show, children }: ItemProps) {
  const element = useRef<HTMLLIElement>(null);
  const isChosen = JSON.stringify(station.selection.value) === JSON.stringify(own);
  useEffect(() => void (isChosen && element.current!.scrollIntoView({ block: "nearest" })), [isChosen]);
  const choices: [Verdict, string, string][] = [
    ["accept", "✓", "Accept"],
    ["reject", "✕", "focus" in own ? "Reject" : "Remove"],
    ...station.drafts.review.value.legend.map(
      ({ key, name }) => [key, PATTERN_KEYS[key as "g3"], name] as [Verdict, string, string],
    ),
  ];
  return (
    <li ref={element} aria-current={isChosen} class={verdict === "reject" ? "rejected" : ""}>
      <button class="what" onClick={show}>
        {children}
      </button>
      <fieldset class="set" disabled={station.drafts.isLocked.value}>
        {choices.slice("focus" in own ? 0 : 1).map(([value, text, title]) => (
          <button
            title={title}
            aria-label={title}
            aria-pressed={verdict === value}
            onClick={() => station.judge(value, own)}
          >
            {text}
          </button>
        ))}
      </fieldset>
    </li>
  );
}
