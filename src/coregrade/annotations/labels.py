"""A training label is the set of classes that a pixel may be, so vague labels teach only what they know."""

from enum import IntFlag
from pathlib import Path

import numpy as np

from coregrade.arrays import Labels, Mask
from coregrade.clinical.classes import Grade
from coregrade.clinical.gleason import GleasonScore
from coregrade.tables.reader import column_key, read_table


class Label(IntFlag):
    """One byte a pixel. 0 is unlabelled, and is ignored."""

    BENIGN = 1
    G3 = 2
    G4_PLAIN = 4
    G4_CRIBRIFORM = 8
    G5 = 16
    GLASS = 32
    PEN = 64
    COARSE = 128
    """The region holds this cancer, but also stroma and lumens that weren't outlined."""


UNLABELLED = Label(0)
G4 = Label.G4_PLAIN | Label.G4_CRIBRIFORM
ANY_CANCER = Label.G3 | G4 | Label.G5
ANY_TISSUE = Label.BENIGN | ANY_CANCER
OF_PATTERN = {3: Label.G3, 4: G4, 5: Label.G5}
OF_CLASS = {
    Grade.BENIGN: Label.BENIGN,
    Grade.G3: Label.G3,
    Grade.G4: Label.G4_PLAIN,
    Grade.G4_CRIBRIFORM: Label.G4_CRIBRIFORM,
    Grade.G5: Label.G5,
}
TOPICS: tuple[Grade | None, ...] = (*OF_CLASS, None)
"""What a pixel can be evidence of: one class, or None for cancer of an unknown pattern."""
_CLASS_NAMES = {
    "benign": Label.BENIGN,
    "g3": Label.G3,
    "g4": G4,
    "g4_not_cribriform": Label.G4_PLAIN,
    "g4_cribriform": Label.G4_CRIBRIFORM,
    "g5": Label.G5,
    "cancer": ANY_CANCER,
    "tissue": ANY_TISSUE,
    "glass": Label.GLASS,
    "pen": Label.PEN,
    "ignore": UNLABELLED,
}


def teaches(labels: Labels, topic: Grade | None) -> Mask:
    return np.asarray(_TEACHES[TOPICS.index(topic)][labels])


def _topic(label: int) -> int:
    if label & Label.BENIGN:
        return TOPICS.index(Grade.BENIGN) if label & ANY_TISSUE == Label.BENIGN else -1
    classes = {G4: Grade.G4} | {own: grade for grade, own in OF_CLASS.items()}
    return TOPICS.index(classes.get(label & ANY_CANCER)) if label & ANY_CANCER else -1


_TEACHES = np.array([_topic(label) for label in range(256)]) == np.arange(len(TOPICS))[:, None]


def of_score(score: GleasonScore | None) -> Label:
    """What the cancer of a slide with this score can be."""
    return OF_PATTERN[score.primary] | OF_PATTERN[score.secondary] if score else Label.BENIGN


def coarse(label: Label) -> Label:
    return label | Label.COARSE if label & ANY_CANCER and not label & Label.BENIGN else label


class ClassNames:
    """coregrade's class names, and a lab's own from a table with the columns `name` and `class`."""

    def __init__(self, table: Path | None = None) -> None:
        self._labels = dict(_CLASS_NAMES)
        mapped: dict[str, Label] = {}
        for row in read_table(table, ["name", "class"]) if table else []:
            label = _CLASS_NAMES.get(column_key(row.required("class")))
            if label is None:
                raise row.error(f"{row.text('class')!r} is not a class. Use one of: {', '.join(_CLASS_NAMES)}.")
            if mapped.setdefault(_name_key(row.text("name")), label) != label:
                raise row.error(f"{row.text('name')!r} is mapped to two classes.")
        self._labels |= mapped

    def get(self, name: str) -> Label | None:
        return self._labels.get(_name_key(name))

    @staticmethod
    def unknown(name: str) -> str:
        return f"the class name {name!r} is unknown. Map it in a --classes table to one of: {', '.join(_CLASS_NAMES)}."


def _name_key(name: str) -> str:
    """Letter case and spaces don't matter, but signs do: `G3+` is not `G3-`."""
    return "_".join(name.casefold().split())
