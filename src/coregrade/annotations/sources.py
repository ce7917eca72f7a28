"""Find the examples in each layout of labelled data."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from coregrade.annotations.example import Example
from coregrade.annotations.labels import G4, UNLABELLED, ClassNames, Label, coarse, of_score
from coregrade.clinical.gleason import parse_score
from coregrade.errors import InputError
from coregrade.tables.reader import Row, read_table
from coregrade.wsi.scale import Scale, row_scale

SICAP_MPP = 1.0
"""SICAPv2's patches are published at 10×."""
_RADBOUD = {1: Label.BENIGN, 2: Label.BENIGN, 3: Label.G3, 4: G4, 5: Label.G5}
_YES = frozenset({"1", "yes", "y", "true", "x"})


def find_examples(paths: Sequence[Path], names: ClassNames) -> list[Example]:
    """Each path is a PANDA folder, a SICAPv2 folder, a table, or a folder with the table `index.csv`."""
    examples: list[Example] = []
    for path in (path.absolute() for path in paths):
        if (path / "train.csv").is_file() and (path / "train_images").is_dir():
            examples += _panda(path)
        elif (path / "wsi_labels.xlsx").is_file():
            examples += _sicap(path)
        elif path.is_file() or (path / "index.csv").is_file():
            examples += _table(path if path.is_file() else path / "index.csv", names)
        else:
            raise InputError(f"{path} is not a table, or a folder with PANDA, SICAPv2 or an index.csv.")
    return examples


def _panda(folder: Path) -> Iterator[Example]:
    for row in read_table(folder / "train.csv", ["image_id", "data_provider", "gleason_score"]):
        name, site, allowed = (row.required("image_id"), row.required("data_provider").lower(), _slide_label(row))
        if site not in {"radboud", "karolinska"}:
            raise row.error(f"the data_provider is {site!r}, but PANDA has masks of radboud and karolinska only.")
        if site == "karolinska":
            values = {1: Label.BENIGN, 2: UNLABELLED if allowed == Label.BENIGN else coarse(allowed)}
        elif row.text("mask") == "tiles":
            values = {value: coarse(label) for value, label in _RADBOUD.items()}
        else:
            values = _RADBOUD
        mask = folder / "train_label_masks" / f"{name}_mask.tiff"
        yield Example(
            folder / "train_images" / f"{name}.tiff",
            source="PANDA",
            patient=row.optional("patient") or name,
            site=site,
            mask=mask if mask.is_file() else None,
            mask_values=values,
            slide_label=allowed,
            columns=row.cells,
        )


def _sicap(folder: Path) -> Iterator[Example]:
    """Patches with their majority label. The `split` column is train or test, as published."""
    slides = read_table(folder / "wsi_labels.xlsx", ["slide_id", "patient_id"])
    patients = {row.required("slide_id"): row.required("patient_id") for row in slides}
    for split in ("Train", "Test"):
        for row in read_table(
            folder / "partition/Test" / f"{split}.xlsx", ["image_name", "nc", "g3", "g4", "g5", "g4c"]
        ):
            name = row.required("image_name")
            if (slide := name.split("_")[0]) not in patients:
                raise row.error(f"the slide {slide} is not in wsi_labels.xlsx.")
            g4 = Label.G4_CRIBRIFORM if row.integer("g4c", 0, 1) else Label.G4_PLAIN
            marks = {"nc": Label.BENIGN, "g3": Label.G3, "g4": g4, "g5": Label.G5}
            yield Example(
                folder / "images" / name,
                source="SICAPv2",
                patient=f"SICAPv2 {patients[slide]}",
                site="sicapv2",
                scale=Scale(SICAP_MPP),
                label=coarse(Label(sum(label for column, label in marks.items() if row.integer(column, 0, 1)))),
                columns={"split": split.lower(), "slide": slide},
            )


def _table(table: Path, names: ClassNames) -> Iterator[Example]:
    mask_values = {value: label for value in range(256) if (label := names.get(str(value))) is not None}
    for row in read_table(table, ["file"], {"file": ["slide", "image"], "site": ["source", "hospital"]}):
        is_coarse = row.text("coarse").lower() in _YES
        if (label := names.get(row.optional("label") or "ignore")) is None:
            raise row.error(names.unknown(row.text("label")))
        yield Example(
            row.path("file"),
            source=table.parent.name if table.name == "index.csv" else table.stem,
            patient=row.optional("patient") or row.optional("slide") or row.text("file"),
            site=row.text("site"),
            scale=row_scale(row),
            label=coarse(label),
            mask=row.path("mask") if row.optional("mask") else None,
            mask_values={value: coarse(found) if is_coarse else found for value, found in mask_values.items()},
            annotations=row.path("annotations") if row.optional("annotations") else None,
            coarse_annotations=is_coarse,
            slide_label=_slide_label(row),
            columns=row.cells,
        )


def _slide_label(row: Row) -> Label:
    text = row.optional("gleason_score") or row.optional("gleason")
    try:
        return of_score(parse_score(text)) if text else UNLABELLED
    except ValueError as error:
        raise row.error(f"{error}.") from error
