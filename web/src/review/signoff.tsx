import { call, download } from "../api";
import { attempt, Dialog, Field, Form, Group, Heads } from "../parts";
import { plural, when } from "../words";
import { Amount, Choice, DiagnosisChoice, Presence, SCORE_OPTIONS, ScoreChoice, Text } from "./entries";
import { valueAt } from "./merge";
import type { Station } from "./station";

const AMOUNTS = {
  positive_cores: "Positive cores",
  total_cores: "Total cores",
  cancer_length_mm: "Cancer, mm",
  cancer_span_mm: "With gaps, mm",
  percent_involved: "Core, %",
  percent_pattern_4: "Pattern 4, %",
};
const FEATURES = {
  cribriform: "Cribriform",
  intraductal: "Intraductal",
  perineural: "Perineural",
  extraprostatic: "Extraprostatic",
};
const entriesOf = <T extends object>(table: T) => Object.entries(table) as [keyof T, string][];

export function SignOff({ station, onUnblinded }: { station: Station; onUnblinded: () => void }) {
  const { drafts } = station;
  const { report, problems, is_blind, amendment_reason } = drafts.review.value;
  const [draft, isLocked, unopened] = [drafts.draft.value, drafts.isLocked.value, station.unopened.value];
  const close = () => (station.dialog.value = null);
  const undiagnosed = report.specimens.filter((one) => !one.findings.diagnosis);
  const contradictions = is_blind
    ? []
    : problems.filter((one) => !undiagnosed.some(({ name }) => name === one.specimen));
  return (
    <Dialog
      title={`${is_blind ? "Your unaided grade of" : isLocked ? "Report of" : "Sign off"} ${report.accession}, patient ${report.patient}`}
      wide
      onClose={close}
    >
      {unopened.length > 0 && !isLocked && (
        <p class="banner row unseen">
          You have not opened {plural(unopened.length, "slide")}:
          {unopened.map(({ id, name }) => (
            <button class="name" title={name} onClick={() => (station.open(id), close())}>
              {name}
            </button>
          ))}
        </p>
      )}
      {amendment_reason && <p class="banner">Being amended because: {amendment_reason}</p>}
      <fieldset disabled={isLocked}>
        <div class="scrolls">
          <table class="findings">
            <Heads
              of={["Specimen", "Diagnosis", "Score", ...Object.values(AMOUNTS), ...Object.values(FEATURES), "Comment"]}
            />
            {report.specimens.map((specimen) => {
              const [props, place] = [{ drafts, specimen }, ["specimens", specimen.name, "comment"]];
              return (
                <tr key={specimen.name}>
                  <th>
                    <span class="name">
                      {specimen.name} <span class="quiet">{specimen.site}</span>
                    </span>
                    {!is_blind && <small class="quiet name">AI: {specimen.ai_verdict}</small>}
                  </th>
                  <td>
                    <DiagnosisChoice {...props} />
                  </td>
                  <td>
                    <ScoreChoice {...props} />
                  </td>
                  {entriesOf(AMOUNTS).map(([name, label]) => (
                    <td>
                      <Amount {...props} name={name} label={label} />
                    </td>
                  ))}
                  {entriesOf(FEATURES).map(([name, label]) => (
                    <td>
                      <Presence {...props} name={name} label={label} />
                    </td>
                  ))}
                  <td>
                    <Text
                      drafts={drafts}
                      place={place}
                      value={isLocked ? specimen.findings.comment : valueAt(draft, place)}
                      label={`Comment on ${specimen.name}`}
                      size={10}
                    />
                  </td>
                </tr>
              );
            })}
          </table>
        </div>
        {!is_blind && !isLocked && (
          <p class="row quiet">
            Grey values come from the corrected maps. Type over one to override it.
            {report.specimens.some((one) => !one.lengths_by_core) &&
              " Until pieces are grouped into cores, a length is that of the piece with most cancer."}
            {undiagnosed.some((one) => one.area_mm2) && (
              <button
                class="push"
                onClick={() => drafts.save().then(() => station.agree(...drafts.review.value.report.specimens))}
              >
                Take the missing diagnoses from the maps
              </button>
            )}
          </p>
        )}
        <div class="row case">
          <label class="field">
            Overall score
            <Choice
              label="Overall score"
              value={isLocked ? report.gleason : draft.gleason}
              unset={draft.gleason ? "Pooled" : (report.gleason ?? "–")}
              of={SCORE_OPTIONS}
              onChoose={(score) => drafts.set(["gleason"], score)}
            />
          </label>
          {!is_blind && (
            <>
              <div class="field">
                Highest{" "}
                <span>
                  {report.highest_grade_group ? (
                    <Group group={report.highest_grade_group} gleason={report.highest_gleason} />
                  ) : (
                    "–"
                  )}
                </span>
              </div>
              <div class="field">
                Positive cores{" "}
                <span>
                  {report.positive_cores ?? "?"} of {report.total_cores ?? "?"}
                </span>
              </div>
              <label class="field">
                Wait for
                <Choice
                  label="Wait for"
                  value={draft.awaiting}
                  unset="Nothing"
                  of={{ stains: "Stains", opinion: "A second opinion" }}
                  onChoose={(what) => drafts.set(["awaiting"], what)}
                />
              </label>
            </>
          )}
          <label class="field grows">
            Comment
            <Text
              drafts={drafts}
              place={["comment"]}
              value={isLocked ? report.comment : draft.comment}
              label="Comment"
              rows={2}
            />
          </label>
        </div>
        {!is_blind && <Risk station={station} />}
      </fieldset>
      {contradictions.map(({ specimen, message }) => (
        <p class="problem">
          {specimen && `${specimen}: `}
          {message}
        </p>
      ))}
      {is_blind ? (
        <Form action="Record my grade, and show the AI's" onSubmit={() => drafts.giveReading().then(onUnblinded)}>
          <p class="quiet">It can't be changed afterwards.</p>
        </Form>
      ) : isLocked ? (
        <Form action="Amend" onSubmit={({ reason }) => drafts.amend(reason)}>
          <Field label="Reason for an amendment" name="reason" maxLength={255} required />
        </Form>
      ) : (
        <Form
          action="Sign"
          onSubmit={() => drafts.sign()}
          disabled={problems.length > 0 || !!draft.awaiting || drafts.isUnsaved.value}
        >
          {undiagnosed.length > 0 && (
            <p class="quiet">No diagnosis yet: {undiagnosed.map(({ name }) => name).join(", ")}.</p>
          )}
        </Form>
      )}
      <Versions station={station} />
    </Dialog>
  );
}

function Versions({ station }: { station: Station }) {
  const { id, accession } = station.session.value;
  return (
    <>
      {station.drafts.review.value.signatures.toReversed().map(({ version, name, at, reason }) => (
        <p class="row version">
          <strong>Version {version}</strong> signed by {name}, {when(at)}
          {reason && `. Amended because: ${reason}`}
          <button
            class="push"
            onClick={() =>
              attempt(() => download(`/sessions/${id}/report.pdf?version=${version}`, `${accession} v${version}.pdf`))
            }
          >
            PDF of version {version}
          </button>
        </p>
      ))}
    </>
  );
}

function Risk({ station }: { station: Station }) {
  const { report } = station.drafts.review.value;
  const save = (name: string, text: string) =>
    attempt(async () => {
      await call("PATCH", `/sessions/${station.session.value.id}`, { [name]: text.trim().replace(",", ".") });
      await station.drafts.refresh();
    });
  return (
    <p class="row">
      {entriesOf({ psa: "PSA, ng/mL", age: "Age", ct_stage: "Clinical stage" }).map(([name, label]) => (
        <label key={`${name} ${report[name]}`}>
          {label}{" "}
          <input
            size={4}
            defaultValue={report[name] ?? ""}
            onChange={(event) => save(name, event.currentTarget.value)}
          />
        </label>
      ))}
      {Object.entries(report.risk).map(([title, group]) => (
        <span class="tag">
          {title}: {group}
        </span>
      ))}
    </p>
  );
}
