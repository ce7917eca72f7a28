"""Which analyses a study gets, from the variables that it has."""

from collections.abc import Iterator

from coregrade.outcomes import curves, describe
from coregrade.outcomes.cohort import Cohort
from coregrade.outcomes.derived import add_derived
from coregrade.outcomes.models import Plan, models_section
from coregrade.outcomes.spec import Study
from coregrade.outcomes.variables import ADVERSE, AREAS, READERS
from coregrade.pages.document import Section

_SAME = "The AI and the pathologist are shown on the patients who have both grades. "


def analyse(cohort: Cohort, study: Study) -> Iterator[Section]:
    described = describe.cohort_section(cohort)
    add_derived(cohort)
    yield from (describe.flow_section(cohort), described)
    if cohort.has("time", "event"):
        same = _SAME * cohort.has("ai_grade", "pathologist_grade")
        yield curves.curves_section(
            cohort, list(_splits(cohort)), same + "An AI group 0 is with the low group." * cohort.has("ai_grade")
        )
        if plans := list(_cox_plans(cohort, study)):
            yield models_section(cohort, "cox", "Cox models", same, plans)
        yield from curves.concordance_section(cohort)
        default = filter(cohort.has, ["psa", "cancer_mm2", "g4_percent"])
        yield from curves.cutpoints_section(cohort, list(default) if study.cutpoints is None else study.cutpoints)
    yield from describe.patterns_section(cohort)
    if plans := list(_logistic_plans(cohort, study)):
        yield models_section(cohort, "logistic", "Logistic models", "", plans)
    yield from describe.prostatectomy_section(cohort)


def _splits(cohort: Cohort) -> Iterator[curves.Split]:
    readers = {name: reader for name, reader in READERS.items() if cohort.has(name)}
    for name, reader in readers.items():
        names = {level: f"Group {level}" for level in ("0–1", *"12345")}
        yield curves.Split(
            _slug(name), f"{reader}: by grade group", f"{name}_level", describe.same_patients(cohort, name), names
        )
    for name, reader in readers.items():
        names = {"0": f"Groups {cohort.variables[f'{name}_high'].unit[-3:]}", "1": "Groups 3–5"}
        title = f"{reader}: low against high"
        yield curves.Split(f"{_slug(name)}-high", title, f"{name}_high", describe.same_patients(cohort, name), names)
    yield curves.Split("all", "All patients")


def _cox_plans(cohort: Cohort, study: Study) -> Iterator[Plan]:
    for model in study.cox:
        yield Plan(model.title or " + ".join(model.covariates), model.covariates, only=model.only, is_asked_for=True)
    default = [next(filter(cohort.has, names), None) for names in (["log2_psa", "psa"], ["age"])]
    adjusting = list(filter(None, default)) if study.adjust_for is None else study.adjust_for
    readers = {name: describe.same_patients(cohort, name) for name in READERS if cohort.has(name)}
    for title, suffix in (("Per step", ""), ("Low against high", "_high"), ("As categories", "_level")):
        yield from (Plan(title, [name + suffix], also_known=same) for name, same in readers.items())
    measures = [name for name in cohort.variables if name.endswith(("_mm2", "_percent")) and cohort.has(name)]
    for title, suffix in (("Each area alone", "_mm2"), ("Each share alone", "_percent")):
        yield from (Plan(title, [name]) for name in measures if name.endswith(suffix))
    if adjusting:
        yield from (
            Plan(f"{READERS[name]}, adjusted", [name, *adjusting], also_known=same) for name, same in readers.items()
        )
    if areas := _areas(cohort):
        yield Plan("Areas together", areas)
        if adjusting:
            yield Plan("Areas, adjusted", [*areas, *adjusting])


def _logistic_plans(cohort: Cohort, study: Study) -> Iterator[Plan]:
    for model in study.logistic:
        title = model.title or cohort.variable(model.outcome).label
        yield Plan(title, model.covariates, model.outcome, only=model.only, always_firth=model.firth, is_asked_for=True)
    if areas := _areas(cohort):
        yield from (Plan(variable.label, areas, name) for name, variable in ADVERSE.items() if cohort.has(name))
        if cohort.has("pathologist_grade"):
            yield Plan("A higher pathologist's grade (proportional odds)", areas, "pathologist_grade")


def _areas(cohort: Cohort) -> list[str]:
    """A pattern that no patient has would stop the whole model. Its own model says that it is constant."""
    return [name for name in AREAS if cohort.has(name) and cohort.frame[name].nunique() > 1]


def _slug(name: str) -> str:
    return name.removesuffix("_grade")
