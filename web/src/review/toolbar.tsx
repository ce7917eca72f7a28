import type { Signal } from "@preact/signals";
import { length } from "../words";
import { PATTERN_KEYS } from "./keys";
import { colourOf } from "./paint";
import type { Label, Station, Tool } from "./station";
import { MAGNIFICATIONS, type Viewer } from "./viewer";

export function Toolbar({ station, viewer }: { station: Station; viewer: Viewer }) {
  const { tool, label, drafts, hidden } = station;
  const isExcluding = tool.value === "draw" && label.value === "artefact";
  const toolButton = (text: string, key: string, own: Tool, isOn = tool.value === own, drawn?: Label) => (
    <button title={key} aria-pressed={isOn} onClick={() => station.use(isOn ? "pan" : own, drawn)}>
      {text}
    </button>
  );
  const toggle = (text: string, key: string, setting: Signal<boolean>) => (
    <button title={key} aria-pressed={setting.value} onClick={() => (setting.value = !setting.value)}>
      {text}
    </button>
  );
  return (
    <div class="toolbar">
      <span class="set">
        <button title="F" onClick={viewer.fit}>
          Fit
        </button>
        {MAGNIFICATIONS.map((times) => (
          <button title="Z" disabled={!station.canvas.value?.mpp} onClick={() => viewer.magnify(times)}>
            {times}×
          </button>
        ))}
        <button
          title="Rotate: R"
          aria-label="Rotate"
          onClick={() => viewer.turnTo(Math.floor(viewer.degrees.value / 45) * 45 + 45)}
        >
          ↻ {viewer.degrees}°
        </button>
      </span>
      <span class="set">
        {toolButton("Measure", "M", "measure")}
        {station.store.value && !drafts.isLocked.value && (
          <>
            {toolButton(
              "Draw",
              "D",
              "draw",
              tool.value === "draw" && !isExcluding,
              label.value === "artefact" ? "g3" : label.value,
            )}
            {toolButton("Exclude", "E", "draw", isExcluding, "artefact")}
            {toolButton("Cores", "G", "cores")}
            <button title="Undo: Ctrl+Z" aria-label="Undo" disabled={!drafts.done.value.length} onClick={drafts.undo}>
              ↶
            </button>
            <button
              title="Redo: Ctrl+Shift+Z"
              aria-label="Redo"
              disabled={!drafts.undone.value.length}
              onClick={drafts.redo}
            >
              ↷
            </button>
          </>
        )}
      </span>
      <button title="L" onClick={() => (station.dialog.value = "label")}>
        Label
      </button>
      {station.store.value && (
        <span class="layers">
          <span class="set">
            {toggle("Map", "H", station.showsMap)}
            {toggle("AI's own", "O", station.showsAi)}
            {toggle("Unsure", "U", station.showsUncertainty)}
          </span>
          {drafts.review.value.legend.map(({ key, name, colour }) => (
            <label>
              <input
                type="checkbox"
                checked={!hidden.value.includes(key)}
                onChange={({ currentTarget }) =>
                  (hidden.value = currentTarget.checked
                    ? hidden.value.filter((one) => one !== key)
                    : [...hidden.value, key])
                }
              />
              <i class="swatch" style={{ background: colour }} /> {name}
            </label>
          ))}
          <input
            type="range"
            aria-label="Opacity"
            title="Opacity"
            min={0}
            max={1}
            step={0.05}
            value={station.opacity.value}
            onInput={(event) => (station.opacity.value = +event.currentTarget.value)}
          />
        </span>
      )}
    </div>
  );
}

export function ToolHint({ station }: { station: Station }) {
  const { tool, label, core } = station;
  const number = (name: "core" | "level", text: string) => (
    <label>
      {text}{" "}
      <input
        type="number"
        min={1}
        max={100}
        value={core.value[name]}
        onInput={(event) => (core.value = { ...core.value, [name]: +event.currentTarget.value || 1 })}
      />
    </label>
  );
  if (tool.value === "pan")
    return station.showsAi.value ? <p class="hint">The AI's own map, without corrections</p> : null;
  const labels = [...station.drafts.review.value.legend, { key: "benign", name: "Benign" }];
  return (
    <div class="hint row">
      {tool.value === "measure" && "Drag, or click along a path."}
      {tool.value === "cores" && (
        <>
          Click the pieces of {number("core", "core")} {number("level", "at level")}
        </>
      )}
      {tool.value === "draw" &&
        (label.value === "artefact" ? (
          "Drag around what must not count."
        ) : (
          <>
            Drag around
            {labels.map(({ key, name }) => (
              <button
                title={{ ...PATTERN_KEYS, benign: "B" }[key]}
                aria-pressed={key === label.value}
                onClick={() => (label.value = key as Label)}
              >
                <i class="swatch" style={{ background: colourOf(station, key) }} /> {name}
              </button>
            ))}
          </>
        ))}
    </div>
  );
}

export function ScaleBar({ viewer }: { viewer: Viewer }) {
  const umPerPixel = viewer.umPerPixel.value;
  if (!umPerPixel) return null;
  const decade = 10 ** Math.floor(Math.log10(160 * umPerPixel));
  const um = decade * [5, 2, 1].find((step) => step * decade <= 160 * umPerPixel)!;
  return (
    <div class="scale">
      <i style={{ width: `${um / umPerPixel}px` }} /> {length(um)} · {+(10 / umPerPixel).toPrecision(2)}×
    </div>
  );
}
