// The session's draft. Every change is kept in this browser until the service has it.
import { batch, computed, signal, type Signal } from "@preact/signals";
import { type Api, call, pause, Refusal, user } from "../api";
import { notice } from "../parts";
import { merge, type Place, same, valueAt, withValue } from "./merge";

export type Draft = Api["Draft-Input"];
type Step = { before: Draft; after: Draft };

export class Drafts {
  readonly review: Signal<Api["Review"]>;
  readonly draft: Signal<Draft>;
  readonly isOffline = signal(false);
  readonly undone = signal<Step[]>([]);
  readonly done = signal<Step[]>([]);
  readonly isLocked = computed(() => this.review.value.state === "signed");
  readonly isUnsaved = computed(() => !same(this.draft.value, this.review.value.draft));
  /** The slide whose corrected map comes back with each save. */
  overlayOf: string | null = null;
  private saving: Promise<void> | null = null;
  private readonly path: string;
  private readonly key: string;

  constructor(sessionId: string, review: Api["Review"]) {
    this.path = `/sessions/${sessionId}`;
    this.key = `draft ${user.value!.id} ${sessionId} ${review.is_blind}`;
    const kept = JSON.parse(localStorage.getItem(this.key) ?? "null");
    this.review = signal(review);
    this.draft = signal(kept?.draft ?? review.draft);
    this.adopt(review, kept?.base ?? review.draft);
    this.save();
  }

  change(edit: (draft: Draft) => Draft) {
    if (this.isLocked.value) return void (notice.value = "The report is signed. Amend it to make a change.");
    const step = { before: this.draft.value, after: edit(this.draft.value) };
    if (same(step.before, step.after)) return;
    [this.done.value, this.undone.value] = [[...this.done.value, step], []];
    this.put(step.after);
  }

  set(place: Place, value: unknown) {
    this.change((draft) => withValue(draft, place, value));
  }

  undo = () => this.step(this.done, this.undone);
  redo = () => this.step(this.undone, this.done);

  /** Resolves once the service has every change. */
  save(): Promise<void> {
    return (this.saving ??= this.saveAll().finally(() => (this.saving = null)));
  }

  async refresh() {
    await this.save();
    const latest = await call<Api["Review"]>("GET", `${this.path}/review`);
    if (!this.saving && latest.version >= this.review.value.version) this.adopt(latest);
  }

  /** Signs what is on the screen. If anything has changed since, the service refuses, and the screen is updated. */
  async sign() {
    const { version, basis } = this.review.value;
    await this.act("sign", { version, basis });
    [this.done.value, this.undone.value] = [[], []];
  }

  amend = (reason: string) => this.act("amend", { version: this.review.value.version, reason });

  async giveReading() {
    const { specimens, gleason, comment } = this.draft.value;
    await call("POST", `${this.path}/readings`, { specimens, gleason, comment });
    localStorage.removeItem(this.key);
  }

  private async act(action: string, body: object) {
    try {
      this.adopt(await call<Api["Review"]>("POST", `${this.path}/${action}`, body));
    } catch (error) {
      await this.refresh();
      throw error;
    }
    await this.save();
  }

  /** Takes back only this step, and leaves what a colleague has saved since. */
  private step(from: Signal<Step[]>, to: Signal<Step[]>) {
    const last = from.value.at(-1);
    if (!last || this.isLocked.value) return;
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, { before: last.after, after: last.before }]];
    this.put(merge(last.after, last.before, this.draft.value));
  }

  private put(draft: Draft) {
    this.draft.value = draft;
    this.keep();
    this.save();
  }

  private async saveAll() {
    await null; // Changes made in one event go together.
    while (this.isUnsaved.value && !this.isLocked.value && !this.review.value.is_blind) {
      try {
        await this.saveOnce();
        this.isOffline.value = false;
      } catch (error) {
        if (error instanceof Refusal && error.status >= 400 && error.status < 500) {
          return void (notice.value = `Not saved. ${error.message}`);
        }
        this.isOffline.value = true;
        await pause(1500);
      }
    }
  }

  private async saveOnce() {
    const [draft, { version, draft: base }] = [this.draft.value, this.review.value];
    try {
      const body = { version, draft, overlay_of: this.overlayOf };
      this.adopt(await call<Api["Review"]>("PUT", `${this.path}/review`, body), draft);
    } catch (error) {
      const { status, place, message } = error as Refusal;
      if (status === 409) return this.adopt(await call<Api["Review"]>("GET", `${this.path}/review`));
      // Only the refused part is taken back: one region, or one value.
      const part = place?.slice(1, place[1] === "slides" ? 5 : 4) ?? [];
      if (!part.length || same(valueAt(draft, part), valueAt(base, part))) throw error;
      this.draft.value = withValue(this.draft.value, part, valueAt(base, part));
      this.keep();
      notice.value = `That change was not made. ${message}`;
    }
  }

  private adopt(review: Api["Review"], base = this.review.value.draft) {
    const clashes: Place[] = [];
    batch(() => {
      this.draft.value = merge(base, this.draft.value, review.draft, clashes);
      this.review.value = review;
    });
    this.keep();
    if (clashes.length) {
      const places = clashes.map((place) => place.filter((key) => String(key).length !== 32).join(" "));
      notice.value = `Someone else changed the same thing first, and theirs stands: ${places.join("; ")}.`;
    }
  }

  private keep() {
    try {
      if (!this.isUnsaved.value) return localStorage.removeItem(this.key);
      localStorage.setItem(this.key, JSON.stringify({ base: this.review.value.draft, draft: this.draft.value }));
    } catch {
      // The browser's storage is full. The page still warns before it is closed.
    }
  }
}
