// What the pathologist is looking at, and what they can do to it. Positions are in µm.
import { batch, computed, effect, signal, type Signal } from "@preact/signals";
import { type Api, call, pause, Refusal } from "../api";
import { attempt, notice } from "../parts";
import type { Drafts } from "./drafts";
import { type Place, withValue } from "./merge";

export type Point = [number, number];
export type Rings = Point[][];
export type Label = Api["Region"]["label"];
export type Verdict = NonNullable<Api["Corrections"]["foci"]>[string];
export type Tool = "pan" | "draw" | "measure" | "cores";
export type Selection = { focus: number } | { region: string } | null;

let made = 0;
/** Later keys sort after earlier ones, which is the order in which regions are drawn. */
const newKey = () => `${Date.now()}-${String(made++).padStart(5, "0")}`;

export class Station {
  readonly slideId = signal("");
  readonly canvas = signal<Api["Canvas"] | null>(null);
  readonly failure = signal("");
  readonly proposal = signal<Api["AiOverlay"] | null>(null);
  readonly overlay = signal<Api["Overlay"] | null>(null);
  readonly uncertainty = signal<Rings | null>(null);
  readonly opened = signal(new Set<string>());
  readonly selection = signal<Selection>(null);
  readonly dialog = signal<"sign" | "export" | "help" | "label" | null>(null);

  readonly tool = signal<Tool>("pan");
  readonly label = signal<Label>("g3");
  readonly core = signal({ core: 1, level: 1 });
  readonly sketch = signal<Point[]>([]);

  readonly showsMap = signal(true);
  readonly showsAi = signal(false);
  readonly showsUncertainty = signal(false);
  readonly hidden = signal<string[]>([]);
  readonly opacity = signal(0.3);

  /** In the order of their specimens. */
  readonly slides = computed(() => {
    const order = this.drafts.review.value.report.specimens.flatMap((specimen) => specimen.slides);
    const place = ({ name }: Api["Slide"]) => (order.includes(name) ? order.indexOf(name) : order.length);
    return this.session.value.slides.toSorted((a, b) => place(a) - place(b));
  });
  readonly slide = computed(() => this.slides.value.find(({ id }) => id === this.slideId.value));
  readonly reviewed = computed(() => this.reviewOf(this.slideId.value));
  readonly store = computed(() => this.reviewed.value?.store ?? null);
  readonly corrections = computed(() => this.drafts.draft.value.slides?.[this.slideId.value]);
  readonly specimen = computed(() =>
    this.drafts.review.value.report.specimens.find(({ slides }) => slides.includes(this.slide.value?.name ?? "")),
  );
  readonly unopened = computed(() =>
    this.slides.value.filter(({ id, role }) => ["counted", "ancillary"].includes(role) && !this.isOpened(id)),
  );

  /** Set by the viewer. */
  goTo: (box: number[], point: Point) => void = () => {};
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    readonly session: Signal<Api["Detail"]>,
    readonly drafts: Drafts,
  ) {}

  /** Keeps the maps in step with the slide and the draft. Returns a function that stops it. */
  start() {
    const stops = [
      effect(() => void (this.slideId.value || (this.slides.value[0] && this.open(this.slides.value[0].id)))),
      effect(() => void (this.drafts.isLocked.value && (this.tool.value = "pan"))),
      effect(() => {
        this.proposal.value = null;
        if (this.store.value) this.loading = this.fetch("proposal", this.proposal);
      }),
      effect(() => {
        const given = this.drafts.review.value.overlay;
        if (!this.store.value) this.overlay.value = null;
        else if (given?.slide_id === this.slideId.value) this.overlay.value = given;
        else this.loading.then(() => this.fetch("overlay", this.overlay));
      }),
      effect(() => {
        this.uncertainty.value = null;
        if (this.store.value && this.showsUncertainty.value) this.fetch("uncertainty", this.uncertainty);
      }),
    ];
    return () => (stops.forEach((stop) => stop()), (this.slideId.value = "closed"));
  }

  reviewOf = (slideId: string) => this.drafts.review.value.slides.find(({ id }) => id === slideId);
  isOpened = (slideId: string) => this.opened.value.has(slideId) || !!this.reviewOf(slideId)?.opened;

  async open(slideId: string) {
    if (slideId === this.slideId.peek()) return;
    batch(() => {
      this.slideId.value = this.drafts.overlayOf = slideId;
      this.canvas.value = this.overlay.value = this.selection.value = null;
      [this.sketch.value, this.failure.value] = [[], ""];
    });
    await this.fetch("open", this.canvas, "POST");
    if (this.canvas.value && this.slideId.value === slideId)
      this.opened.value = new Set(this.opened.value).add(slideId);
    await this.loading;
  }

  stepSlide(by: number) {
    const slides = this.slides.value;
    const next = slides[slides.indexOf(this.slide.value!) + by];
    return next ? this.open(next.id).then(() => true) : false;
  }

  /** Goes through the slide's foci, worst first, and then on to the next slide. */
  async stepFocus(by: number) {
    await this.loading;
    const [selection, count] = [this.selection.value, this.proposal.value?.foci.length ?? 0];
    const next = selection && "focus" in selection ? selection.focus + by : by > 0 ? 0 : -1;
    if (next >= 0 && next < count) this.showFocus(next);
    else if (!(await this.stepSlide(by)) && by > 0) notice.value = "That was the last focus. Press S to sign off.";
  }

  showFocus(focus: number) {
    const { box_um, point_um } = this.proposal.value!.foci[focus].finding;
    this.selection.value = { focus };
    this.goTo(box_um, point_um);
  }

  showRegion(region: string, rings: Rings) {
    const [xs, ys] = [0, 1].map((axis) => rings[0].map((point) => point[axis]).sort((a, b) => a - b));
    this.selection.value = { region };
    this.goTo([xs[0], ys[0], xs.at(-1)!, ys.at(-1)!], rings[0][0]);
  }

  /** The same verdict again takes it back. */
  judge(verdict: Verdict, selection = this.selection.value) {
    if (!selection) return void (notice.value = "Choose a focus first: press N, or click one.");
    if ("focus" in selection) {
      const isSame = this.corrections.value?.foci?.[selection.focus] === verdict;
      this.correct([["foci", selection.focus], isSame ? undefined : verdict]);
    } else if (verdict === "reject") {
      this.correct([["regions", selection.region], undefined]);
      this.selection.value = null;
    } else if (verdict !== "accept") {
      this.correct([["regions", selection.region, "label"], verdict]);
    }
  }

  toggleCleared = () => this.correct([["cleared"], !this.corrections.value?.cleared], [["foci"], {}]);

  closeSketch() {
    const ring = this.sketch.value;
    this.sketch.value = [];
    if (ring.length > 2) this.addRegions([{ label: this.label.value, rings: [ring] }]);
  }

  /** With `replace`, the regions hold all of the slide's cancer. Excluded artefacts stay. */
  addRegions(regions: Api["Region"][], replace = false) {
    const before = Object.entries(this.corrections.value?.regions ?? {});
    const kept = before.filter(([, { label }]) => !replace || label === "artefact");
    const added = Object.fromEntries([...kept, ...regions.map((region) => [newKey(), region])]);
    const start: [Place, unknown][] = replace
      ? [
          [["cleared"], true],
          [["foci"], {}],
        ]
      : [];
    this.correct(...start, [["regions"], added]);
  }

  /** Marking a piece as it is marked already takes the mark off. */
  markCore(point: Point, holds: (point: Point) => boolean) {
    const [marks, { core, level }] = [Object.entries(this.corrections.value?.cores ?? {}), this.core.value];
    const isSame = marks.some(([, mark]) => holds(mark.point) && mark.core === core && mark.level === level);
    const others = marks.filter(([, mark]) => !holds(mark.point));
    this.correct([["cores"], Object.fromEntries(isSame ? others : [...others, [newKey(), { point, core, level }]])]);
  }

  use(tool: Tool, label = this.label.value) {
    const isAgain = tool === this.tool.value && label === this.label.value;
    batch(() => ([this.tool.value, this.label.value, this.sketch.value] = [isAgain ? "pan" : tool, label, []]));
  }

  /** Gives a specimen that has no diagnosis the one that its maps show. */
  agree(...specimens: Api["SpecimenReport"][]) {
    const open = specimens.filter((one) => one.area_mm2 && !one.findings.diagnosis);
    const shown = (one: Api["SpecimenReport"]) => (one.measured.gleason ? "adenocarcinoma" : "benign");
    if (!open.length) return;
    this.drafts.change((draft) =>
      open.reduce((tree, one) => withValue(tree, ["specimens", one.name, "diagnosis"], shown(one)), draft),
    );
  }

  /** A specimen is agreed with only once each of its slides has been opened. */
  agreeAndGoOn = () =>
    attempt(async () => {
      await this.drafts.save();
      const specimen = this.specimen.value;
      if (specimen && !this.unopened.value.some(({ name }) => specimen.slides.includes(name))) this.agree(specimen);
      if (!(await this.stepSlide(1))) this.dialog.value = "sign";
    });

  private correct(...edits: [Place, unknown][]) {
    const [slideId, store] = [this.slideId.value, this.store.value];
    if (!store) return void (notice.value = "This slide has no map to correct. Give its findings under Sign off.");
    this.showsAi.value = false;
    this.drafts.change((draft) => {
      const own = { cleared: false, ...draft.slides?.[slideId], store };
      return withValue(
        draft,
        ["slides", slideId],
        edits.reduce((tree, edit) => withValue(tree, ...edit), own),
      );
    });
  }

  private async fetch<T>(what: string, into: Signal<T | null>, method = "GET") {
    const slideId = this.slideId.peek();
    const version = this.drafts.review.peek().version;
    while (slideId === this.slideId.peek()) {
      try {
        const answer = await call<T>(method, `/slides/${slideId}/${what}`);
        const isStale = what === "overlay" && version !== this.drafts.review.peek().version;
        if (slideId === this.slideId.peek() && !isStale) into.value = answer;
        return;
      } catch (error) {
        if (error instanceof Refusal && error.isOutage) await pause(1500);
        else return void (slideId === this.slideId.peek() && (this.failure.value = (error as Error).message));
      }
    }
  }
}
