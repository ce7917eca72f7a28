import { useEffect, useRef } from "preact/hooks";
import type { Api } from "../api";
import { Group } from "../parts";
import { DIAGNOSES } from "../words";
import type { Station } from "./station";

export function Tray({ station }: { station: Station }) {
  const { specimens } = station.drafts.review.value.report;
  const entered = station.drafts.draft.value.specimens ?? {};
  const slides = station.slides.value;
  const others = slides.filter(({ name }) => !specimens.some((specimen) => specimen.slides.includes(name)));
  return (
    <nav class="tray" aria-label="Slides">
      {specimens.map(({ name, site, slides: own }) => (
        <section key={name}>
          <h3>
            {own.length === 1 && own[0] === name ? "" : name} <span class="quiet">{site}</span>
            {entered[name]?.diagnosis && <span class="agreed">✓ {DIAGNOSES[entered[name].diagnosis]}</span>}
          </h3>
          {slides.map((slide) => own.includes(slide.name) && <Card key={slide.id} station={station} slide={slide} />)}
        </section>
      ))}
      {others.length > 0 && <h3>Not in the report</h3>}
      {others.map((slide) => (
        <Card key={slide.id} station={station} slide={slide} />
      ))}
    </nav>
  );
}

function Card({ station, slide }: { station: Station; slide: Api["Slide"] }) {
  const element = useRef<HTMLButtonElement>(null);
  const [reviewed, isShown] = [station.reviewOf(slide.id), station.slideId.value === slide.id];
  useEffect(() => void (isShown && element.current!.scrollIntoView({ block: "nearest" })), [isShown]);
  const layDown = ({ currentTarget: image }: { currentTarget: HTMLImageElement }) =>
    image.classList.toggle("upright", image.naturalHeight > 1.5 * image.naturalWidth);
  return (
    <button ref={element} class="card" aria-pressed={isShown} onClick={() => station.open(slide.id)}>
      <span class="thumbnail">
        <img src={`/api/slides/${slide.id}/thumbnail`} alt="" loading="lazy" onLoad={layDown} />
      </span>
      <span class={station.isOpened(slide.id) ? "name" : "name unopened"} title={slide.name}>
        {slide.name}
      </span>
      <span class="row">
        {slide.role !== "counted" ? (
          <span class="tag">{slide.stain ?? slide.role}</span>
        ) : slide.status !== "graded" ? (
          <span class={slide.status ? "tag alarm" : "tag"}>{(slide.status ?? slide.job ?? "").replace("_", " ")}</span>
        ) : reviewed?.grade_group ? (
          <Group group={reviewed.grade_group} gleason={reviewed.gleason} />
        ) : (
          reviewed?.area_mm2 && <span class="quiet">No cancer counted</span>
        )}
        {!!reviewed?.flags.length && (
          <span class="tag push" title={reviewed.flags.map(({ message }) => message).join("\n")}>
            ⚑ {reviewed.flags.length}
          </span>
        )}
      </span>
    </button>
  );
}
