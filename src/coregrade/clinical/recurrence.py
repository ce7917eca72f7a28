"""Biochemical recurrence after prostatectomy, from a man's PSA values."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Literal

from pydantic import NonNegativeFloat, PositiveFloat

from coregrade.forms import Form


class Definition(Form):
    threshold: PositiveFloat = 0.2
    rising: bool = False
    """The second value must also be higher than the first."""
    ignore_days: NonNegativeFloat = 42
    persistent: Literal["event", "exclude"] = "event"
    salvage: Literal["event", "censor", "ignore"] = "event"
    unconfirmed: Literal["censor", "event"] = "censor"

    def in_words(self) -> str:
        persistent = "was an event at its first value" if self.persistent == "event" else "excluded the patient"
        salvage = {"event": "was an event", "censor": "censored the patient", "ignore": "was ignored"}[self.salvage]
        unconfirmed = "censored" if self.unconfirmed == "censor" else "an event"
        return (
            f"Recurrence was two consecutive{', rising' * self.rising} post-operative PSA values of "
            f"{self.threshold:g} ng/mL or more, dated at the first. Time ran from surgery, and PSA in the first "
            f"{self.ignore_days:g} days was ignored. Persistent PSA {persistent}. Salvage treatment before recurrence "
            f"{salvage}. An unconfirmed last high value was {unconfirmed}. "
            "Other patients were censored at their last PSA, and those with none were excluded."
        )


class Ending(StrEnum):
    RECURRENCE = "recurrence"
    PERSISTENT = "persistent PSA"
    SALVAGE = "salvage treatment"
    UNCONFIRMED = "an unconfirmed last high PSA"
    LAST_PSA = "the last PSA"
    NO_PSA = "no post-operative PSA"


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    days: float | None = None
    """From surgery. None excludes the man."""
    is_event: bool = False


def outcome(psa: Sequence[tuple[float, float]], salvage_day: float | None, rule: Definition) -> Outcome:
    """`psa` is pairs of days from surgery and ng/mL, one for each day. An undetectable value is 0."""
    series = sorted((day, value) for day, value in psa if day >= rule.ignore_days and day > 0)
    if not series:
        return Outcome(Ending.NO_PSA)
    salvage = None if rule.salvage == "ignore" else salvage_day
    for (day, value), (_, following) in pairwise(series):
        is_confirmed = following > value if rule.rising else following >= rule.threshold
        if value >= rule.threshold and is_confirmed and (salvage is None or day <= salvage):
            if day > series[0][0]:
                return Outcome(Ending.RECURRENCE, day, True)
            return Outcome(Ending.PERSISTENT, day, True) if rule.persistent == "event" else Outcome(Ending.PERSISTENT)
    if salvage is not None:
        return Outcome(Ending.SALVAGE, salvage, rule.salvage == "event")
    day, value = series[-1]
    if value >= rule.threshold:
        return Outcome(Ending.UNCONFIRMED, day, rule.unconfirmed == "event")
    return Outcome(Ending.LAST_PSA, day)
