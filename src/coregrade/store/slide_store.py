"""One slide's result, as an OME-Zarr store. docs/formats.md describes the layout."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import xxhash
import zarr
from pydantic import TypeAdapter

from coregrade.arrays import Rgb
from coregrade.clinical.classes import Grade
from coregrade.errors import StoreError
from coregrade.grading.assessment import Assessment, SlideMaps
from coregrade.grading.findings import Finding
from coregrade.grading.quality import Quality
from coregrade.pages.colours import GRADE_COLOURS, TISSUE_COLOURS
from coregrade.store import ngff
from coregrade.store.atomic import replacing
from coregrade.store.results import FORMAT_VERSION, Provenance, SlideResult, check_version
from coregrade.wsi.geometry import Box
from coregrade.wsi.sparse import SparseMap

CLOSEUPS = 4
CLOSEUP_UM = 448
_ARRAYS = ("*", "labels/tissue/*", "labels/grade/*", "labels/counted/*", "probabilities/*", "foci/closeups")
_FINDINGS = TypeAdapter(list[Finding])
_RGB = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


@dataclass(frozen=True, slots=True)
class Closeup:
    """A sharp picture of a finding, kept so that a report can be made again without the slide."""

    box_um: Box
    pixels: Rgb
    """At 1 µm/px."""


Finish = Callable[[SlideResult, Assessment, list[Closeup]], None]


@contextmanager
def writing_slide(path: Path, maps: SlideMaps) -> Iterator[Finish]:
    """The large layers are written while the caller assesses the maps. It must end by calling what is yielded."""
    with replacing(path) as draft, ThreadPoolExecutor() as pool:
        root = zarr.create_group(draft, zarr_format=3)
        channels = {grade.key: GRADE_COLOURS[grade] for grade in maps.classes}
        layers = [
            pool.submit(ngff.write_image, root.create_group("probabilities"), maps.probabilities, channels),
            pool.submit(ngff.write_image, root, maps.image, _RGB),
        ]

        def finish(result: SlideResult, assessment: Assessment, closeups: list[Closeup]) -> None:
            labels: dict[str, Any] = {
                "tissue": (maps.tissue, TISSUE_COLOURS),
                "grade": (maps.grades, GRADE_COLOURS),
                "counted": (assessment.counted, GRADE_COLOURS),
            }
            ngff.write_labels(root, labels)
            _write_foci(root, assessment.findings, closeups)
            for layer in layers:
                layer.result()
            root.attrs["coregrade"] = {
                "format_version": FORMAT_VERSION,
                "classes": [grade.key for grade in maps.classes],
                "result": result.model_dump(mode="json", exclude={"zarr", "specimen"}),
                "chunks_xxh3": _chunks_digest(draft),
            }

        yield finish


def _write_foci(root: zarr.Group, findings: list[Finding], closeups: list[Closeup]) -> None:
    foci = root.create_group("foci", attributes={"findings": _FINDINGS.dump_python(findings, mode="json")})
    if closeups:
        corners = [[closeup.box_um.left, closeup.box_um.top] for closeup in closeups]
        pixels = np.stack([closeup.pixels for closeup in closeups])
        foci.create_array(
            "closeups",
            data=pixels,
            chunks=pixels.shape,
            compressors=ngff.COMPRESSION,
            attributes={"corners_um": corners},
        )


def _chunks_digest(store: Path) -> str:
    """Zarr reads a lost chunk as empty, which here would be benign. So a store vouches for its chunks."""
    chunks = sorted(
        file for array in _ARRAYS for file in store.glob(f"{array}/c/**/*") if file.is_file() and file.name.isdigit()
    )
    digest = xxhash.xxh3_128()
    for file in chunks:
        digest.update(file.relative_to(store).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()


class StoredSlide:
    """Opens a store that `coregrade grade` wrote. Maps are read only when asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._reading():
            self._root: Any = zarr.open_group(path, mode="r", zarr_format=3)
            about: Any = self._root.attrs["coregrade"]
            check_version(about["format_version"], path.name)
            if about["chunks_xxh3"] != _chunks_digest(path):
                raise StoreError(f"{path} has lost or changed chunks. Grade its slide again.")
            self.result = SlideResult.model_validate({**about["result"], "zarr": path})
            self.classes = [Grade[name.upper()] for name in about["classes"]]
            self.provenance = Provenance.model_validate(about["result"]["provenance"])
            self.quality = Quality(**about["result"]["quality"])
            self.level_mpps = ngff.level_mpps(self._root)

    def layer(self, name: str, level: int = 0, box: Box | None = None) -> SparseMap:
        """`image`, `probabilities`, or the labels `tissue`, `grade` (unfiltered) or `counted`."""
        with self._reading():
            group = self._root if name == "image" else self._root[name if name == "probabilities" else f"labels/{name}"]
            return ngff.read_level(group, level, box)

    def maps(self) -> SlideMaps:
        image, tissue, grades, probabilities = map(self.layer, ("image", "tissue", "grade", "probabilities"))
        return SlideMaps(image, tissue, grades, probabilities, self.classes, self.provenance.join_um)

    def findings(self) -> list[Finding]:
        """Worst first."""
        with self._reading():
            return _FINDINGS.validate_python(self._root["foci"].attrs["findings"])

    def closeups(self) -> list[Closeup]:
        with self._reading():
            if (array := self._root.get("foci/closeups")) is None:
                return []
            square = Box(0, 0, array.shape[2], array.shape[1])
            return [
                Closeup(square.shifted(*corner), pixels)
                for corner, pixels in zip(array.attrs["corners_um"], array[:], strict=True)
            ]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError, LookupError, TypeError, RuntimeError) as error:
            raise StoreError(
                f"{self.path} is missing or damaged ({type(error).__name__}). Grade its slide again."
            ) from error
