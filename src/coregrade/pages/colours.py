"""Class colours. They differ in lightness as well as hue, so they hold with any colour blindness, and on H&E."""

from coregrade.clinical.classes import Grade, Tissue

GRADE_COLOURS = {
    Grade.BENIGN: (200, 200, 200),
    Grade.G3: (86, 180, 233),
    Grade.G4: (240, 228, 66),
    Grade.G4_CRIBRIFORM: (213, 94, 0),
    Grade.G5: (16, 32, 110),
}
TISSUE_COLOURS = {
    Tissue.TISSUE: (204, 121, 167),
    Tissue.PEN: (0, 158, 115),
    Tissue.INKED_TISSUE: (0, 100, 75),
    Tissue.UNREAD: (70, 70, 70),
}
GRADE_NAMES = {
    Grade.BENIGN: "Benign",
    Grade.G3: "Pattern 3",
    Grade.G4: "Pattern 4",
    Grade.G4_CRIBRIFORM: "Cribriform 4",
    Grade.G5: "Pattern 5",
}


def css_colour(grade: Grade) -> str:
    return f"#{bytes(GRADE_COLOURS[grade]).hex()}"
