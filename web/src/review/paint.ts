// Draws the maps over the slide, as outlines.
import { length } from "../words";
import type { Point, Rings, Station } from "./station";

const INK = "#10151c";
const STRIPE = new OffscreenCanvas(8, 8);
STRIPE.getContext("2d")!.fillRect(0, 0, 1.5, 8);
const OTHER_LABELS: Record<string, string> = { benign: "#2e9e4f", artefact: "#5a6575" };
const paths = new WeakMap<Rings, Path2D>();
const probe = document.createElement("canvas").getContext("2d")!;

function pathOf(rings: Rings) {
  if (!paths.has(rings)) paths.set(rings, new Path2D(rings.map((ring) => `M${ring.join(" ")}Z`).join("")));
  return paths.get(rings)!;
}

export const holds = (rings: Rings, [x, y]: Point) => probe.isPointInPath(pathOf(rings), x, y, "evenodd");

export function colourOf(station: Station, label: string) {
  return station.drafts.review.value.legend.find(({ key }) => key === label)?.colour ?? OTHER_LABELS[label];
}

/** `toScreen` takes µm to CSS pixels. */
export function paint(pen: CanvasRenderingContext2D, toScreen: DOMMatrix, station: Station) {
  const toDevice = new DOMMatrix().scale(devicePixelRatio).multiply(toScreen);
  const umPerPixel = 1 / Math.hypot(toScreen.a, toScreen.b);

  function stroke(path: Path2D, colour: string, width: number, dash: number[] = []) {
    pen.setTransform(toDevice);
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * umPerPixel, lineJoin: "round", globalAlpha: 1 });
    pen.setLineDash(dash.map((pixels) => pixels * umPerPixel));
    pen.stroke(path);
  }
  function fill(path: Path2D, colour: string | CanvasPattern, alpha: number) {
    pen.setTransform(toDevice);
    Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
    pen.fill(path, "evenodd");
  }
  function write(text: string, [x, y]: Point) {
    const at = toScreen.transformPoint({ x, y });
    pen.setTransform(new DOMMatrix().scale(devicePixelRatio));
    Object.assign(pen, { font: "600 13px system-ui, sans-serif", fillStyle: INK, globalAlpha: 0.85 });
    const [width, right] = [pen.measureText(text).width + 10, pen.canvas.width / devicePixelRatio];
    if (at.x < right) at.x = Math.min(at.x, right - width - 8);
    pen.fillRect(at.x + 6, at.y - 24, width, 20);
    Object.assign(pen, { fillStyle: "#fff", globalAlpha: 1 });
    pen.fillText(text, at.x + 11, at.y - 9);
  }

  function maps() {
    const [proposal, selection, corrections] = [
      station.proposal.value,
      station.selection.value,
      station.corrections.value,
    ];
    const classes =
      (station.showsAi.value ? proposal : (station.overlay.value ?? (corrections ? null : proposal)))?.classes ?? {};
    for (const [key, rings] of Object.entries(classes)) {
      if (station.hidden.value.includes(key)) continue;
      fill(pathOf(rings), colourOf(station, key), station.opacity.value);
      stroke(pathOf(rings), colourOf(station, key), 2);
    }
    if (station.uncertainty.value) {
      const stripes = pen.createPattern(STRIPE, "repeat")!;
      stripes.setTransform(toScreen.inverse().rotate(45));
      fill(pathOf(station.uncertainty.value), stripes, 0.6);
    }
    proposal?.foci.forEach(({ finding, rings }, number) => {
      const verdict = station.showsAi.value ? undefined : corrections?.foci?.[number];
      if (finding.kind !== "counted" && !verdict) stroke(pathOf(rings), INK, 1.2, [4, 3]);
    });
    for (const { label, rings } of station.showsAi.value ? [] : Object.values(corrections?.regions ?? {})) {
      if (label === "artefact") fill(pathOf(rings), OTHER_LABELS.artefact, 0.45);
      stroke(pathOf(rings), colourOf(station, label), 2, [8, 4]);
    }
    const chosen =
      selection && ("focus" in selection ? proposal?.foci[selection.focus] : corrections?.regions?.[selection.region]);
    if (chosen) {
      stroke(pathOf(chosen.rings), "#fff", 4);
      stroke(pathOf(chosen.rings), INK, 1.6);
    }
  }

  function cores() {
    for (const { rings, core, level, measures } of station.overlay.value?.pieces ?? []) {
      stroke(pathOf(rings), core ? "#0b5cad" : INK, core ? 3 : 1.5, core ? [] : [4, 3]);
      const name = core ? `Core ${core}, level ${level} · ` : "";
      if (core || measures.length_mm > 1) write(name + length(measures.length_mm * 1000), rings[0][0]);
    }
  }

  function sketch(points: Point[]) {
    const line = new Path2D(`M${points[0]} L${points.join(" ")}`);
    pen.lineCap = "round";
    stroke(line, "#fff", 5);
    stroke(line, station.tool.value === "draw" ? colourOf(station, station.label.value) : INK, 2.5);
    if (station.tool.value !== "measure") return;
    const steps = points.slice(1).map(([x, y], n) => Math.hypot(x - points[n][0], y - points[n][1]));
    write(length(steps.reduce((sum, step) => sum + step, 0)), points.at(-1)!);
  }

  pen.reset();
  if (station.showsMap.value) maps();
  if (station.tool.value === "cores") cores();
  if (station.sketch.value.length) sketch(station.sketch.value);
}
