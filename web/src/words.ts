import type { Api } from "./api";

export const STATES: Record<Api["SessionState"], string> = {
  waiting: "Waiting for slides",
  held: "Slide held",
  grading: "Grading",
  cancelled: "Cancelled",
  graded: "Graded",
  incomplete: "Incomplete: no grade",
  not_gradable: "Not gradable",
};

export const REVIEW_STATES: Record<Api["ReviewState"], string> = {
  unread: "Unread",
  in_review: "In review",
  awaiting_stains: "Awaits stains",
  awaiting_opinion: "Awaits opinion",
  signed: "Signed",
  amending: "Being amended",
};

export const DIAGNOSES: Record<Api["Diagnosis"], string> = {
  benign: "Benign",
  high_grade_pin: "High-grade PIN",
  atypical: "Atypical glands",
  adenocarcinoma: "Adenocarcinoma",
  intraductal_only: "Intraductal only",
  ungraded_cancer: "Cancer, not graded",
  insufficient: "Insufficient",
};

export const FLAGS: Record<string, string> = {
  coarse_scan: "Coarse scan",
  blur: "Blur",
  pen: "Pen",
  colour: "Unusual colour",
  little_tissue: "Little tissue",
  subthreshold_focus: "Small focus",
  absorbed_pattern: "Higher pattern absorbed",
  filter_sensitive: "Near the filter",
  low_confidence: "Unsure",
};

export const SCORES = ["3+3", "3+4", "4+3", "4+4", "3+5", "5+3", "4+5", "5+4", "5+5"];

export const when = (time: string) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const length = (um: number) => (um < 1000 ? `${Math.round(um)} µm` : `${+(um / 1000).toFixed(2)} mm`);
export const area = (um2: number) =>
  um2 < 100_000 ? `${Math.round(um2).toLocaleString("en")} µm²` : `${(um2 / 1e6).toFixed(2)} mm²`;
