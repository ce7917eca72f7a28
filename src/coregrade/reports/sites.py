"""Where a specimen's site lies on a diagram of the prostate."""

import re
from dataclasses import dataclass

_SIDES = {"right": -1, "rt": -1, "r": -1, "left": 1, "lt": 1, "l": 1}
_ROWS = {"base": 0, "basal": 0, "mid": 1, "middle": 1, "midgland": 1, "apex": 2, "apical": 2}
_SHORT = re.compile(r"([lr])(l?)([bma])")


@dataclass(frozen=True, slots=True)
class Place:
    column: int
    """From -2, the patient's right and lateral, to 2. The patient's right is drawn on the left."""
    row: int
    """0 is the base and 2 the apex."""


def place_of(site: str) -> Place | None:
    """Reads `left lateral apex` or `LLA`. None unless it names one side and one height."""
    words = set(re.findall(r"[a-z]+", site.casefold()))
    if short := _SHORT.fullmatch(site.casefold()):
        return Place(_SIDES[short[1]] * (2 if short[2] else 1), "bma".index(short[3]))
    sides, rows = ({table[word] for word in words & table.keys()} for table in (_SIDES, _ROWS))
    if len(sides) != 1 or len(rows) != 1:
        return None
    return Place(sides.pop() * (2 if words & {"lateral", "lat"} else 1), rows.pop())
