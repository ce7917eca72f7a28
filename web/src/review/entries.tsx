// The inputs for a specimen's findings. An empty one shows, in grey, what the maps give.
import { useSignal } from "@preact/signals";
import type { Api } from "../api";
import { Options } from "../parts";
import { DIAGNOSES, SCORES } from "../words";
import type { Drafts } from "./drafts";
import { type Place, valueAt } from "./merge";

type Props = { drafts: Drafts; specimen: Api["SpecimenReport"] };
type Name = keyof Api["Findings"];
export const SCORE_OPTIONS = Object.fromEntries(SCORES.map((score) => [score, score]));

function entry({ drafts, specimen }: Props, name: Name) {
  const place = ["specimens", specimen.name, name];
  const value = drafts.isLocked.value ? specimen.findings[name] : valueAt(drafts.draft.value, place);
  const isEntered = valueAt(drafts.review.value.draft, place) != null;
  return { place, value, given: (isEntered ? specimen.measured : specimen.findings)[name] };
}

type ChoiceProps = {
  label: string;
  value: unknown;
  unset: string;
  of: Record<string, string>;
  onChoose: (value?: string) => void;
};

export function Choice({ label, value, unset, of, onChoose }: ChoiceProps) {
  return (
    <select
      aria-label={label}
      class={value == null ? "unset" : ""}
      value={String(value ?? "")}
      onChange={(event) => onChoose(event.currentTarget.value || undefined)}
    >
      <option value="">{unset}</option>
      <Options of={of} />
    </select>
  );
}

export function DiagnosisChoice(props: Props) {
  const { place, value } = entry(props, "diagnosis");
  return (
    <Choice
      label={`Diagnosis of ${props.specimen.name}`}
      value={value}
      unset="No diagnosis"
      of={DIAGNOSES}
      onChoose={(chosen) => props.drafts.set(place, chosen)}
    />
  );
}

export function ScoreChoice(props: Props) {
  const { place, value, given } = entry(props, "gleason");
  return (
    <Choice
      label={`Score of ${props.specimen.name}`}
      value={value}
      unset={String(given ?? "–")}
      of={SCORE_OPTIONS}
      onChoose={(chosen) => props.drafts.set(place, chosen)}
    />
  );
}

export function Presence({ name, label, ...props }: Props & { name: Name; label: string }) {
  const { place, value, given } = entry(props, name);
  const choose = (chosen?: string) => props.drafts.set(place, chosen && chosen === "true");
  return (
    <Choice
      label={`${label} of ${props.specimen.name}`}
      value={value}
      unset={given ? "Yes" : "–"}
      of={{ true: "Yes", false: "No" }}
      onChoose={choose}
    />
  );
}

export function Amount({ name, label, ...props }: Props & { name: Name; label: string }) {
  const { place, value, given } = entry(props, name);
  // What isn't a number goes as text, for the service to refuse with its reason.
  const parse = (text: string) => (/^\d+([.,]\d*)?$/.test(text) ? +text.replace(",", ".") : text);
  return (
    <Text
      drafts={props.drafts}
      place={place}
      value={value}
      parse={parse}
      label={`${label} of ${props.specimen.name}`}
      placeholder={String(given ?? "")}
      size={3}
    />
  );
}

type TextProps = {
  drafts: Drafts;
  place: Place;
  value: unknown;
  label: string;
  placeholder?: string;
  size?: number;
  rows?: number;
  parse?: (text: string) => unknown;
};

/** Prose is saved as it is typed, and a number once it is left. */
export function Text({ drafts, place, value, label, parse, rows, ...shape }: TextProps) {
  const typed = useSignal<string | null>(null);
  const Tag = (rows ? "textarea" : "input") as "input";
  const save = (text: string) => drafts.set(place, text.trim() ? (parse?.(text.trim()) ?? text) : undefined);
  return (
    <Tag
      {...{ ...shape, rows }}
      aria-label={label}
      value={typed.value ?? String(value ?? "")}
      onInput={({ currentTarget }) => ((typed.value = currentTarget.value), parse || save(currentTarget.value))}
      onChange={({ currentTarget }) => (save(currentTarget.value), (typed.value = null))}
      onBlur={() => (typed.value = null)}
    />
  );
}
