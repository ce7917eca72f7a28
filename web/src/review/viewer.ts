// OpenSeadragon, with the maps on a canvas above it and the mouse given to the chosen tool.
import { effect, signal } from "@preact/signals";
import OpenSeadragon from "openseadragon";
import type { Api } from "../api";
import { notice } from "../parts";
import { holds, paint } from "./paint";
import type { Point, Station } from "./station";

/** By convention, 10× is one micron to a pixel of the screen. */
export const MAGNIFICATIONS = [2, 5, 10, 20, 40];
const FOCUS_FIELD_UM = 500;

export class Viewer {
  readonly umPerPixel = signal<number | null>(null);
  readonly degrees = signal(0);
  private readonly osd: OpenSeadragon.Viewer;
  private readonly maps = document.createElement("canvas");
  private readonly stops: (() => void)[];

  constructor(
    private readonly element: HTMLElement,
    private readonly station: Station,
  ) {
    this.osd = OpenSeadragon({
      element,
      drawer: "canvas",
      showNavigationControl: false,
      keyboardNavEnabled: false,
      showNavigator: true,
      navigatorPosition: "BOTTOM_RIGHT",
      navigatorAutoFade: false,
      navigatorBackground: "#fff",
      navigatorWidth: "170px",
      navigatorHeight: "120px",
      animationTime: 0.3,
      blendTime: 0,
      immediateRender: true,
      maxZoomPixelRatio: 8,
      minZoomImageRatio: 0.5,
      zoomPerScroll: 1.35,
      maxImageCacheCount: 400,
      tileRetryMax: 40,
      tileRetryDelay: 3000,
      gestureSettingsMouse: { clickToZoom: false },
    });
    this.maps.className = "maps";
    this.osd.canvas.append(this.maps);
    this.osd.addHandler("update-viewport", () => this.draw());
    this.osd.navigator.world.addHandler("add-item", () => this.osd.navigator.viewport.goHome(true));
    this.listenToMouse();
    station.goTo = (box, point) => this.goTo(box, point);
    this.stops = [effect(() => this.show(station.canvas.value)), effect(() => this.draw())];
  }

  close() {
    this.stops.forEach((stop) => stop());
    this.osd.destroy();
  }

  fit = () => this.osd.viewport.goHome();
  zoomBy = (factor: number) => this.osd.viewport.zoomBy(factor).applyConstraints();
  magnify = (times: number) => this.osd.viewport.zoomTo((this.widthUm * times) / 10 / this.element.clientWidth);

  turnTo(degrees: number) {
    this.osd.viewport.setRotation((this.degrees.value = (degrees + 360) % 360), true);
    this.osd.navigator.viewport.goHome(true);
  }

  stepMagnification(by: number) {
    const now = (10 * this.osd.viewport.getZoom() * this.element.clientWidth) / this.widthUm;
    const next =
      by > 0 ? MAGNIFICATIONS.find((one) => one > now * 1.05) : MAGNIFICATIONS.findLast((one) => one < now / 1.05);
    if (next) this.magnify(next);
    else this.fit();
  }

  /** By a share of the view. */
  panBy(right: number, down: number) {
    const pixels = new OpenSeadragon.Point(right * this.element.clientWidth, down * this.element.clientHeight);
    this.osd.viewport.panBy(this.osd.viewport.deltaPointsFromPixels(pixels));
  }

  /** What a click does, at the crosshair. */
  pressAtCentre() {
    const { x, y } = this.osd.viewport.getCenter();
    this.press(this.inMicrons(x, y));
  }

  private get widthUm() {
    const canvas = this.station.canvas.peek();
    return canvas ? canvas.width * (canvas.mpp ?? 1) : 1;
  }

  private inMicrons = (x: number, y: number): Point => [+(x * this.widthUm).toFixed(2), +(y * this.widthUm).toFixed(2)];

  private show(canvas: Api["Canvas"] | null) {
    this.element.setAttribute("aria-busy", "true");
    if (!canvas) return void this.osd.close();
    const { width, height, tile_px } = canvas;
    const [slideId, maxLevel] = [this.station.slideId.peek(), Math.ceil(Math.log2(Math.max(width, height, 2)))];
    const tileSource = {
      width,
      height,
      tileSize: tile_px,
      minLevel: Math.min(maxLevel, Math.log2(tile_px)),
      maxLevel,
      getTileUrl: (level: number, x: number, y: number) => `/api/slides/${slideId}/tiles/${maxLevel - level}/${x}/${y}`,
    };
    this.osd.addOnceHandler("open", () => {
      // A core that stands upright is laid on its side, to fill the screen.
      this.turnTo(height > 1.5 * width ? 90 : 0);
      this.osd.viewport.goHome(true);
      this.osd.world.getItemAt(0).addHandler("fully-loaded-change", ({ fullyLoaded }) => {
        this.element.setAttribute("aria-busy", String(!fullyLoaded));
      });
    });
    this.osd.open({ tileSource });
  }

  /** A large focus is shown at the spot where its highest pattern is densest, and a small one whole. */
  private goTo([left, top, right, bottom]: number[], point: Point) {
    const side = Math.max(right - left, bottom - top, FOCUS_FIELD_UM / 1.3) * 1.3;
    const isLarge = side > 4 * FOCUS_FIELD_UM;
    const [x, y] = isLarge ? point : [(left + right) / 2, (top + bottom) / 2];
    const pixels = Math.min(this.element.clientWidth, this.element.clientHeight);
    this.osd.viewport.panTo(new OpenSeadragon.Point(x / this.widthUm, y / this.widthUm));
    this.magnify((10 * pixels) / (isLarge ? 3 * FOCUS_FIELD_UM : side));
  }

  private draw() {
    const [width, height] = [this.element.clientWidth, this.element.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (this.maps.width !== width || this.maps.height !== height) Object.assign(this.maps, { width, height });
    const [corner, across] = [0, 1].map((x) => this.osd.viewport.pixelFromPoint(new OpenSeadragon.Point(x, 0), true));
    const { x, y } = across.minus(corner).divide(this.widthUm);
    this.umPerPixel.value = this.station.canvas.value?.mpp && (x || y) ? 1 / Math.hypot(x, y) : null;
    const isShown = this.station.canvas.value && this.osd.isOpen();
    paint(
      this.maps.getContext("2d")!,
      new DOMMatrix(isShown ? [x, y, -y, x, corner.x, corner.y] : [0, 0, 0, 0, -99, -99]),
      this.station,
    );
  }

  private listenToMouse() {
    const { sketch, tool } = this.station;
    const at = (position: OpenSeadragon.Point) => {
      const { x, y } = this.osd.viewport.pointFromPixel(position, true);
      return this.inMicrons(x, y);
    };
    let start: OpenSeadragon.Point;
    let isDragging = false;
    this.osd.addHandler("canvas-press", ({ position }) => ([start, isDragging] = [position, false]));
    this.osd.addHandler("canvas-drag", (event) => {
      if (event.shift || !["draw", "measure"].includes(tool.value) || !this.canMeasure()) return;
      event.preventDefaultAction = true;
      if (!isDragging && event.position.distanceTo(start) < 5) return;
      const before = isDragging && tool.value === "draw" ? sketch.value : [at(start)];
      [sketch.value, isDragging] = [[...before, at(event.position)], true];
    });
    this.osd.addHandler("canvas-release", () => isDragging && tool.value === "draw" && this.station.closeSketch());
    this.osd.addHandler("canvas-click", ({ quick, position }) => quick && !isDragging && this.press(at(position)));
  }

  private canMeasure() {
    if (!this.station.canvas.value?.mpp) notice.value = "This slide has no scale, so nothing can be measured on it.";
    return !!this.station.canvas.value?.mpp;
  }

  private press(point: Point) {
    const { station } = this;
    if (station.tool.value === "cores") {
      const piece = station.overlay.value?.pieces.findLast(({ rings }) => holds(rings, point));
      if (piece) station.markCore(point, (other) => holds(piece.rings, other));
    } else if (station.tool.value === "pan") {
      const region = Object.entries(station.corrections.value?.regions ?? {}).findLast(([, one]) =>
        holds(one.rings, point),
      );
      const focus = station.proposal.value?.foci.findLastIndex(({ rings }) => holds(rings, point)) ?? -1;
      station.selection.value = region ? { region: region[0] } : focus < 0 ? null : { focus };
    } else if (this.canMeasure()) {
      station.sketch.value = [...station.sketch.value, point];
    }
  }
}
