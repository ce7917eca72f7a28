"""Which files make up a slide, and which slides a folder holds."""

from collections.abc import Iterator
from pathlib import Path

import xxhash

from coregrade.errors import SlideError

PICTURE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg"})
TIFF_SUFFIXES = frozenset({".tif", ".tiff", ".btf", ".tf2", ".tf8"})
_SCANNER_SUFFIXES = frozenset({".svs", ".mrxs", ".ndpi", ".scn", ".bif", ".svslide", ".vms", ".vmu", ".czi", ".avs"})
# These can't be read, but must show as failed slides: leaving one out would grade half a session.
_UNSUPPORTED_SUFFIXES = frozenset({".isyntax", ".i2syntax", ".vsi", ".kfb", ".sdpc", ".qptiff", ".jp2", ".zvi"})
_SLIDE_SUFFIXES = PICTURE_SUFFIXES | TIFF_SUFFIXES | _SCANNER_SUFFIXES | _UNSUPPORTED_SUFFIXES
RESULTS_MARKER = ".coregrade"
"""A file that marks a folder of results, whose stores are not slides to grade."""


def slide_stem(path: Path) -> str:
    """The name without its extension, `.ome` included."""
    stem = path.name if path.is_dir() and path.suffix.lower() != ".zarr" else path.stem
    return stem[:-4] if stem.lower().endswith(".ome") else stem


def is_zarr(path: Path) -> bool:
    return path.is_dir() and any((path / name).is_file() for name in ("zarr.json", ".zgroup"))


def is_dicom(path: Path) -> bool:
    if path.suffix.lower() == ".dcm":
        return True
    if path.suffix.lower() in _SLIDE_SUFFIXES or path.name == "DICOMDIR" or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(132)[128:] == b"DICM"


def find_slides(path: Path) -> Iterator[Path]:
    """The slides at or below `path`, each once, by the file that opens it."""
    if (path / "Slidedat.ini").is_file():
        yield path.with_name(path.name + ".mrxs")
    elif not path.is_dir() or is_zarr(path):
        yield path
    else:
        yield from _slides_in_folder(path, set())


def _slides_in_folder(folder: Path, visited: set[Path]) -> Iterator[Path]:
    visited.add(folder.resolve())
    entries = _visible(folder)
    sidecars = tuple(entry.stem for entry in entries if entry.suffix.lower() in {".vms", ".vmu"})
    seen_series = set()
    for entry in entries:
        if is_zarr(entry):
            yield entry
        elif (entry / "Slidedat.ini").is_file():
            if not any(other.stem == entry.name and other.suffix.lower() == ".mrxs" for other in entries):
                yield entry.with_name(entry.name + ".mrxs")
        elif entry.is_dir():
            if entry.resolve() not in visited and not (entry / RESULTS_MARKER).exists():
                yield from _slides_in_folder(entry, visited)
        elif is_dicom(entry):
            if (series := _dicom_series(entry)) not in seen_series:
                seen_series.add(series)
                yield entry
        elif entry.suffix.lower() in PICTURE_SUFFIXES and entry.name.startswith(sidecars):
            continue
        elif entry.suffix.lower() in _SLIDE_SUFFIXES:
            yield entry


def member_files(slide: Path) -> list[Path]:
    """Every file that holds part of the slide."""
    suffix = slide.suffix.lower()
    if suffix == ".mrxs" and not (slide.with_suffix("") / "Slidedat.ini").is_file():
        raise SlideError(f"{slide.name} is only a preview. Its folder {slide.stem} must lie beside it.")
    if not slide.exists():
        raise SlideError(f"{slide.name} does not exist.")
    if slide.is_dir():
        return sorted(file for file in slide.rglob("*") if file.is_file())
    if not slide.is_file():
        raise SlideError(f"{slide.name} is not an ordinary file.")
    if suffix == ".mrxs":
        return [file for file in _visible(slide.with_suffix("")) if file.suffix.lower() in {".dat", ".ini"}]
    if suffix in {".vms", ".vmu"}:
        return [file for file in _visible(slide.parent) if file.name.startswith(slide.stem) and file.is_file()]
    if is_dicom(slide):
        series = _dicom_series(slide)
        return [file for file in _visible(slide.parent) if is_dicom(file) and _dicom_series(file) == series]
    return [slide]


def fingerprint(slide: Path) -> str:
    """A hash of every byte of the slide, the same under any name."""
    digests = []
    for member in member_files(slide):
        digest = xxhash.xxh3_128(member.relative_to(slide).as_posix().encode() if slide.is_dir() else b"")
        with member.open("rb") as file:
            while block := file.read(2**20):
                digest.update(block)
        digests.append(digest.digest())
    return xxhash.xxh3_128_hexdigest(b"".join(sorted(digests)))


def signature(slide: Path) -> str:
    """A quick hash of where the slide's files really lie, their sizes and their times. A write changes it."""
    facts = [(str(file.resolve()), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in member_files(slide)]
    return xxhash.xxh3_128_hexdigest(ascii(facts).encode())


def _visible(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))


def _dicom_series(path: Path) -> str:
    """The series of a DICOM file. A damaged file is a series of its own, and fails when it is opened."""
    import pydicom

    try:
        return str(
            pydicom.dcmread(path, stop_before_pixels=True, specific_tags=["SeriesInstanceUID"]).SeriesInstanceUID
        )
    except (pydicom.errors.InvalidDicomError, OSError, AttributeError, ValueError, EOFError):
        return path.name
