"""Progression on active surveillance, by the criteria of the MAST trial."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Literal

Count = tuple[int, int]
"""The fewest and the most that it can be. A jar of several cores doesn't say how many have cancer."""
UNKNOWN: Count = (0, 1000)
RAPID_MONTHS, TRIAL_MONTHS = 12, 36
VISIT_GRACE_MONTHS = 3.0


@dataclass(frozen=True, slots=True)
class Visit:
    months: float
    """From the baseline visit."""
    grade_group: int | None
    """The highest of any core. None is a biopsy without a result."""
    positive_cores: Count = UNKNOWN
    group_2_cores: Count = UNKNOWN


@dataclass(frozen=True, slots=True)
class Course:
    rapid: bool | None = None
    group: Literal["rapid", "slow"] | None = None
    progressed: bool | None = None
    months: float | None = None
    """To progression, or to the last biopsy."""
    reason: str = ""
    """The criteria that were met, or why there is no group."""


def criteria(visit: Visit, diagnosis_group: int) -> dict[str, bool | None]:
    """None is a criterion that the biopsy's facts leave open."""
    group = visit.grade_group

    def more_than(limit: int, fewest: int, most: int) -> bool | None:
        return True if fewest > limit else False if most <= limit else None

    most_positive = 0 if group == 0 else visit.positive_cores[1]
    most_group_2 = 0 if group in {0, 1} else min(most_positive, visit.group_2_cores[1])
    fewest_positive = max(visit.positive_cores[0], visit.group_2_cores[0])
    return {
        "more than 4 positive cores": more_than(4, fewest_positive, most_positive),
        "more than 2 cores of group 2": more_than(2, visit.group_2_cores[0], most_group_2),
        "a core of group 3 or more": None if group is None else group >= 3,
        "upgraded from group 1": None if group is None else diagnosis_group == 1 and group >= 2,
    }


def course_of(visits: Sequence[Visit], grace: float = VISIT_GRACE_MONTHS) -> Course:
    """The first biopsy with cancer is the diagnosis. A visit within `grace` months of its due date is on time."""
    visits = sorted(visits, key=lambda visit: visit.months)
    if not (visits := list(dropwhile(lambda visit: visit.grade_group == 0, visits))):
        return Course(reason="No biopsy has cancer")
    diagnosis, open_since = visits[0], None
    if diagnosis.grade_group is None:
        return Course(reason="The diagnostic biopsy has no grade")
    for visit in visits:
        verdicts = criteria(visit, diagnosis.grade_group)
        if met := "; ".join(name for name, verdict in verdicts.items() if verdict):
            if visit is diagnosis or visit.months < 0:
                return Course(reason=f"Not eligible, with {met} before surveillance began")
            if visit.months <= RAPID_MONTHS + grace:
                return Course(True, "rapid", True, visit.months, met)
            if open_since is None or open_since > RAPID_MONTHS + grace:
                return Course(False, "slow", True, visit.months, met)
            break
        if visit is not diagnosis and visit.months >= 0 and None in verdicts.values() and open_since is None:
            open_since = visit.months
    if open_since is not None:
        rapid = False if open_since > RAPID_MONTHS + grace else None
        return Course(rapid, reason=f"The biopsy at {open_since:.0f} months lacks a grade or a count of cores")
    if (last := visits[-1].months) < RAPID_MONTHS - grace:
        return Course(None, None, False, last, "Left before the first surveillance visit")
    if last < TRIAL_MONTHS - grace:
        return Course(False, None, False, last, f"No progression, but followed for under {TRIAL_MONTHS} months")
    return Course(False, "slow", False, last, "No progression")
