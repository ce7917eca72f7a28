"""A planned session in the words of the service's API, for manifests and `coregrade submit` alike."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coregrade.pipeline.plan import PlannedSession, slide_names


def session_fields(planned: PlannedSession) -> dict[str, Any]:
    specimens = {slide.specimen.name: slide.specimen.model_dump() for slide in planned.slides if slide.specimen.name}
    return {"patient": planned.patient, "accession": planned.name, "specimens": list(specimens.values())}


def slide_fields(planned: PlannedSession) -> Iterator[tuple[Path, dict[str, Any]]]:
    slides = [*planned.slides, *planned.set_aside]
    for slide, name in zip(slides, slide_names(slides), strict=True):
        scale = {"mpp": slide.scale.mpp, "fallback_mpp": slide.scale.fallback_mpp}
        yield (
            slide.path,
            {"name": name, "specimen": slide.specimen.name or None, "role": slide.role or "counted", **scale},
        )
