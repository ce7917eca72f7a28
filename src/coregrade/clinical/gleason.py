"""Gleason score and ISUP grade group of a biopsy, by the ISUP 2014 rules."""

import math
import re
from dataclasses import dataclass

MINOR_SHARE = 0.05
PATTERNS = (3, 4, 5)
BENIGN_WORDS = frozenset({"0+0", "negative", "benign"})


@dataclass(frozen=True, slots=True)
class PatternAreas:
    """Counted cancer area by Gleason pattern. Pattern 4 includes its cribriform part."""

    g3_mm2: float
    g4_mm2: float
    g5_mm2: float

    def shares(self) -> dict[int, float]:
        """Each pattern that is present, with its fraction of the cancer."""
        areas = (self.g3_mm2, self.g4_mm2, self.g5_mm2)
        # Rounding keeps float noise from breaking a tie or a share of exactly 5%.
        return {p: round(a / math.fsum(areas), 12) for p, a in zip(PATTERNS, areas, strict=True) if a > 0}


@dataclass(frozen=True, slots=True)
class GleasonScore:
    primary: int
    secondary: int

    def __str__(self) -> str:
        return f"{self.primary}+{self.secondary}"

    @property
    def grade_group(self) -> int:
        total = self.primary + self.secondary
        if total == 7:
            return 2 if self.primary == 3 else 3
        return {6: 1, 8: 4}.get(total, 5)


def biopsy_score(areas: PatternAreas) -> GleasonScore | None:
    """Score by the ISUP 2014 biopsy rules; None when there is no cancer."""
    return _score(areas.shares())


def score_without_minor_patterns(areas: PatternAreas) -> GleasonScore | None:
    """The score that leaves out patterns under 5%, or None unless they raise the grade group."""
    shares = areas.shares()
    without = _score({pattern: share for pattern, share in shares.items() if share >= MINOR_SHARE})
    return without if grade_group(without) < grade_group(_score(shares)) else None


def grade_group(score: GleasonScore | None) -> int:
    """1 to 5, or 0 for no cancer."""
    return score.grade_group if score else 0


def parse_score(text: str) -> GleasonScore | None:
    """Read `3+4` or `3 + 4 = 7`. `0+0`, `negative` and `benign` give None; other text is a ValueError."""
    compact = "".join(text.lower().split())
    if compact in BENIGN_WORDS:
        return None
    match = re.fullmatch(r"([345])\+([345])(?:=(\d{1,2}))?", compact)
    if not match or (match[3] and int(match[3]) != int(match[1]) + int(match[2])):
        raise ValueError(f"{text!r} is not a Gleason score such as 3+4")
    return GleasonScore(int(match[1]), int(match[2]))


def _score(shares: dict[int, float]) -> GleasonScore | None:
    if not shares:
        return None
    primary = max(shares, key=lambda pattern: (shares[pattern], pattern))
    others = [p for p, share in shares.items() if p > primary or (p < primary and share >= MINOR_SHARE)]
    return GleasonScore(primary, max(others, default=primary))
