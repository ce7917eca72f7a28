"""Risk groups and scores. docs/risk.md names the version that each follows."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from coregrade.clinical.gleason import GleasonScore
from coregrade.clinical.stages import Stage

_T2B, _T2C, _T3A, _T3B = Stage(2, "b"), Stage(2, "c"), Stage(3, "a"), Stage(3, "b")
_LETTERS = {1: "abc", 2: "abc", 3: "ab", 4: "a"}
_SCORES = [GleasonScore(primary, secondary) for primary, secondary in product((3, 4, 5), repeat=2)]


@dataclass(frozen=True, slots=True)
class Facts:
    """What is known of a man. A grade is a score, or only its group. PSA is in ng/mL, before treatment."""

    age: float | None = None
    psa: float | None = None
    gleason: GleasonScore | int | None = None
    ct_stage: Stage | None = None
    positive_cores: float | None = None
    total_cores: float | None = None
    prostate_volume: float | None = None
    greatest_involvement: float | None = None
    high_grade_cores: float | None = None
    """Of groups 4 and 5."""
    prostatectomy_gleason: GleasonScore | int | None = None
    margin: float | None = None
    svi: float | None = None
    epe: float | None = None
    nodes: float | None = None

    @property
    def psa_density(self) -> float | None:
        return self.psa / self.prostate_volume if self.psa is not None and self.prostate_volume else None

    @property
    def positive_core_ratio(self) -> float | None:
        return self.positive_cores / self.total_cores if self.positive_cores is not None and self.total_cores else None


class Unscorable(Exception):
    """Says why."""


def damico(man: Any) -> str:
    group = man.gleason.grade_group
    if man.psa > 20 or group >= 4 or man.ct_stage >= _T2C:
        return "high"
    return "intermediate" if man.psa >= 10 or group >= 2 or man.ct_stage == _T2B else "low"


def cambridge(man: Any) -> int:
    group = man.gleason.grade_group
    high = sum([group == 4, man.psa > 20, man.ct_stage.number == 3])
    if group == 5 or man.ct_stage.number == 4 or high > 1:
        return 5
    return 4 if high else 3 if group == 3 else 1 + (group == 2) + (man.psa >= 10)


def nccn_2026(man: Any) -> str:
    advanced = (man.ct_stage >= _T3A) + (man.gleason.grade_group >= 4)
    if advanced + (man.psa > 40) > 1:
        return "very high"
    return "high" if advanced or man.psa > 20 else _nccn_below_high(man)


def nccn_2020(man: Any) -> str:
    high = sum([man.ct_stage == _T3A, man.gleason.grade_group >= 4, man.psa > 20])
    has_many_cores = man.gleason.grade_group >= 4 and man.high_grade_cores > 4
    if man.ct_stage >= _T3B or man.gleason.primary == 5 or high > 1 or has_many_cores:
        return "very high"
    if (group := "high" if high else _nccn_below_high(man)) != "low" or man.ct_stage != Stage(1, "c"):
        return group
    return (
        "very low"
        if man.positive_cores < 3 and man.greatest_involvement <= 50 and round(man.psa_density, 12) < 0.15
        else "low"
    )


def capra(man: Any) -> int:
    if man.ct_stage > _T3A:
        raise Unscorable("it is undefined above cT3a")
    pattern = 3 if man.gleason.primary >= 4 else int(man.gleason.secondary >= 4)
    others = [man.ct_stage == _T3A, round(man.positive_core_ratio, 12) >= 0.34, man.age >= 50]
    return bisect_left((6, 10, 20, 30), man.psa) + pattern + int(sum(others))


def capra_s(man: Any) -> int:
    """Unassessed nodes score 0."""
    findings = 2 * man.margin + 2 * man.svi + man.epe + (man.nodes or 0)
    return int(bisect_left((6, 10, 20), man.psa) + min(man.prostatectomy_gleason.grade_group - 1, 3) + findings)


def capra_group(points: int) -> str:
    return "low" if points <= 2 else "intermediate" if points <= 5 else "high"


@dataclass(frozen=True, slots=True)
class System:
    title: str
    rule: Callable[[Any], str | int]
    needs: Sequence[str]
    may_need: Sequence[str] = ()
    """A man is scored without these if every value of them gives the same."""


_BASIC, _CORES = ("psa", "gleason", "ct_stage"), ("positive_cores", "total_cores")
SYSTEMS = {
    "damico": System("D'Amico", damico, _BASIC),
    "cpg": System("Cambridge group", cambridge, _BASIC),
    "nccn": System("NCCN 2026", nccn_2026, _BASIC, _CORES),
    "nccn_2020": System(
        "NCCN 2020", nccn_2020, _BASIC, (*_CORES, "prostate_volume", "greatest_involvement", "high_grade_cores")
    ),
    "capra": System("CAPRA", capra, (*_BASIC, *_CORES, "age")),
    "capra_s": System("CAPRA-S", capra_s, ("psa", "prostatectomy_gleason", "margin", "svi", "epe")),
}


def score(system: System, man: Facts, unreadable: Mapping[str, str] | None = None) -> str | int:
    """`unreadable` says, for a fact that is None, what was wrong with it."""
    for name in system.needs:
        if getattr(man, name) is None:
            raise Unscorable((unreadable or {}).get(name, f"{name} is missing"))
    choices = {name: _possible(name, man) for name in (*system.needs, *system.may_need)}
    answers = {
        values: system.rule(replace(man, **dict(zip(choices, values, strict=True))))
        for values in product(*choices.values())
    }
    for place, name in enumerate(choices):
        others: dict[tuple[Any, ...], str | int] = {}
        if any(others.setdefault(values[:place] + values[place + 1 :], one) != one for values, one in answers.items()):
            known = getattr(man, name)
            vague = (
                f"{name} is missing" if known is None else f"{name} is only {'group ' * isinstance(known, int)}{known}"
            )
            raise Unscorable((unreadable or {}).get(name, f"{vague}, and here that matters"))
    return next(iter(answers.values()))


def _nccn_below_high(man: Any) -> str:
    group = man.gleason.grade_group
    if not (factors := sum([man.ct_stage >= _T2B, group >= 2, man.psa >= 10])):
        return "low"
    is_favourable = factors == 1 and group <= 2 and man.positive_core_ratio < 0.5
    return "favourable intermediate" if is_favourable else "unfavourable intermediate"


def _possible(name: str, man: Facts) -> Sequence[Any]:
    """What a fact may be: itself, or the extremes of one that is vague or unknown."""
    value = getattr(man, name)
    if isinstance(value, Stage):
        return [Stage(value.number, letter) for letter in value.letter or _LETTERS[value.number]]
    if name.endswith("gleason") and isinstance(value, int):
        if value == 0:
            raise Unscorable("there is no cancer")
        return [one for one in _SCORES if one.grade_group == value]
    extremes = {
        "positive_cores": (1, man.total_cores or 100),
        "total_cores": (man.positive_cores or 1, 1000),
        "high_grade_cores": (1, man.positive_cores or 100),
        "prostate_volume": (1e-3, 1e4),
        "greatest_involvement": (1, 100),
    }
    return [value] if value is not None else extremes[name]
