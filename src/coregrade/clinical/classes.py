"""What a pixel of a map can be. The values are part of the stored format."""

from enum import IntEnum


class Tissue(IntEnum):
    """Values of the tissue map. Only TISSUE is graded."""

    GLASS = 0
    TISSUE = 1
    PEN = 2
    INKED_TISSUE = 3
    UNREAD = 4


class Grade(IntEnum):
    """Values of a grade map."""

    BACKGROUND = 0
    BENIGN = 1
    G3 = 2
    G4 = 3
    G4_CRIBRIFORM = 4
    G5 = 5

    @property
    def key(self) -> str:
        """The name used in JSON, tables and model bundles."""
        return self.name.lower()

    @property
    def pattern(self) -> int:
        """The Gleason pattern, or 0 where this isn't cancer."""
        return (0, 0, 3, 4, 4, 5)[self]


CANCER = (Grade.G3, Grade.G4, Grade.G4_CRIBRIFORM, Grade.G5)
