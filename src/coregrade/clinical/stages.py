"""T stages."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, order=True)
class Stage:
    number: int
    letter: str = ""

    def __str__(self) -> str:
        return f"T{self.number}{self.letter}"

    def reaches(self, other: "Stage") -> bool | None:
        """None where a stage without its letter leaves that open, as T2 does for T2b."""
        if self.number == other.number and not self.letter and other.letter > "a":
            return None
        return (self.number, self.letter or "a") >= (other.number, other.letter or "a")


def parse_stage(text: str) -> Stage:
    """Read `pT3a`, `cT1c`, `T2` or `3b`."""
    if not (match := re.fullmatch(r"(?:y?[cp]?t)?([1-4])([abc]?)", "".join(text.lower().split()))):
        raise ValueError("is not a T stage such as T2a")
    return Stage(int(match[1]), match[2])
