// Every key, with what it does. The help shows this same table.
import { Dialog, notice } from "../parts";
import type { Label, Station } from "./station";
import type { Viewer } from "./viewer";

export const PATTERN_KEYS = { g3: "3", g4: "4", g4_cribriform: "C", g5: "5" } as const;
type Binding = [keys: string[], help: string, action: (index: number) => unknown];

function bindings(station: Station, viewer: Viewer): Record<string, Binding[]> {
  const { tool, sketch, dialog, drafts } = station;
  const flip = (setting: { value: boolean }) => () => (setting.value = !setting.value);
  const sign = (index: number) => (index ? -1 : 1);
  const labels = Object.keys(PATTERN_KEYS) as (keyof typeof PATTERN_KEYS)[];
  const draw = (label: Label) => ([tool.value, station.label.value] = ["draw", label]);
  const arrows = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];
  const pan = (share: number) => (n: number) => viewer.panBy(arrows[n][0] * share, arrows[n][1] * share);
  return {
    Review: [
      [["N", "Shift+N"], "Next or previous focus, worst first", (n) => station.stepFocus(sign(n))],
      [["]", "["], "Next or previous slide", (n) => station.stepSlide(sign(n))],
      [["A", "X"], "Accept or reject the focus", (n) => station.judge(n ? "reject" : "accept")],
      [
        Object.values(PATTERN_KEYS),
        "Relabel the focus, or choose what to draw",
        (n) => (tool.value === "draw" ? draw : (label: (typeof labels)[0]) => station.judge(label))(labels[n]),
      ],
      [["Shift+X"], "Reject all of the AI's cancer on the slide", station.toggleCleared],
      [
        ["Enter"],
        "Agree with the map and go on, or finish a drawing",
        () => (tool.value === "draw" && sketch.value.length ? station.closeSketch() : station.agreeAndGoOn()),
      ],
      [["Ctrl+Z", "Ctrl+Shift+Z"], "Undo or redo", (n) => (n ? drafts.redo() : drafts.undo())],
      [["S"], "Sign off", () => (dialog.value = "sign")],
    ],
    Tools: [
      [
        ["D", "B", "E"],
        "Draw cancer, draw benign, or exclude an artefact",
        (n) =>
          station.use(
            "draw",
            n ? (n === 1 ? "benign" : "artefact") : (labels.find((one) => one === station.label.value) ?? "g3"),
          ),
      ],
      [["M"], "Measure", () => station.use("measure")],
      [["G"], "Group tissue pieces into cores", () => station.use("cores")],
      [
        [".", ","],
        "Next or previous core",
        (n) => (station.core.value = { level: 1, core: Math.max(1, station.core.value.core + sign(n)) }),
      ],
      [["Space"], "Click at the crosshair", () => viewer.pressAtCentre()],
      [["Escape"], "Put the tool away", () => (station.use("pan"), (station.selection.value = notice.value = null))],
    ],
    View: [
      [["H"], "Hide or show the map", flip(station.showsMap)],
      [["O"], "The AI's own map, or the corrected one", flip(station.showsAi)],
      [["U"], "Where the AI is unsure", flip(station.showsUncertainty)],
      [["←", "→", "↑", "↓"], "Pan", pan(0.25)],
      [["Shift+←", "Shift+→", "Shift+↑", "Shift+↓"], "", pan(0.03)],
      [["+", "-", "="], "Zoom", (n) => viewer.zoomBy(n === 1 ? 1 / 1.5 : 1.5)],
      [["Z", "Shift+Z"], "Next or previous magnification", (n) => viewer.stepMagnification(sign(n))],
      [["F"], "The whole slide", viewer.fit],
      [["R", "Shift+R"], "Rotate", (n) => viewer.turnTo(viewer.degrees.value + 15 * sign(n))],
      [["L"], "The slide's label", () => (dialog.value = "label")],
      [["?"], "This help", () => (dialog.value = "help")],
    ],
  };
}

const NAMES: Record<string, string> = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export function onKey(event: KeyboardEvent, station: Station, viewer: Viewer) {
  const target = event.target as HTMLElement;
  const key = NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const isTyping = target.matches("textarea, select, input:not([type=checkbox])") && key !== "Escape";
  const isPressing = target.matches("button, a, input, summary") && ["Enter", "Space"].includes(key);
  if (document.querySelector("dialog[open]") || isTyping || isPressing) return;
  const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = `${withControl ? "Ctrl+" : ""}${event.shiftKey && /^[A-Z←→↑↓]$/.test(key) ? "Shift+" : ""}${key}`;
  const binding = Object.values(bindings(station, viewer))
    .flat()
    .find(([keys]) => keys.includes(name));
  if (!binding || (event.altKey && /^[A-Z←→]$/.test(key))) return;
  event.preventDefault();
  target.blur?.();
  // A held key must not agree with one slide after another.
  if (!event.repeat || /[←→↑↓+=-]$/.test(name)) binding[2](binding[0].indexOf(name));
}

export function Help({ station, viewer }: { station: Station; viewer: Viewer }) {
  return (
    <Dialog title="Keys" wide onClose={() => (station.dialog.value = null)}>
      <div class="columns keys">
        {Object.entries(bindings(station, viewer)).map(([title, own]) => (
          <section>
            <h3>{title}</h3>
            {own.map(
              ([keys, help]) =>
                help && (
                  <p>
                    <span>
                      {keys.map((key) => (
                        <kbd>{key}</kbd>
                      ))}
                    </span>{" "}
                    {help}
                  </p>
                ),
            )}
          </section>
        ))}
      </div>
      <p class="quiet">Hold Shift to pan in small steps, or to drag the slide while a tool is in hand.</p>
    </Dialog>
  );
}
