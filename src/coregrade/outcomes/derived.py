"""Variables that follow from the grades, the areas and the PSA."""

import numpy as np

from coregrade.outcomes.cohort import Cohort, Variable
from coregrade.outcomes.variables import AREAS, GRADES, PATTERNS


def add_derived(cohort: Cohort) -> None:
    """One that the study file defines under the same name is kept."""

    def add(name: str, values: object, variable: Variable) -> None:
        if name not in cohort.variables:
            cohort.add(name, values, variable)  # type: ignore[arg-type]

    frame = cohort.frame
    for name in filter(cohort.has, GRADES):
        label, lowest = GRADES[name].label, "0–1" if (frame[name] == 0).any() else "1"
        add(
            f"{name}_high",
            (frame[name] >= 3).where(frame[name].notna()),
            Variable(f"{label} 3–5", "binary", unit=f"against {lowest[0]}–2"),
        )
        levels = [None if np.isnan(group) else lowest if group <= 1 else f"{group:g}" for group in frame[name]]
        add(f"{name}_level", levels, Variable(label, "category"))
    if cohort.has("psa") and cohort.variables["psa"].unit != "per doubling" and not (frame["psa"] <= 0).any():
        add("log2_psa", np.log2(frame["psa"]), Variable("PSA", "number", unit="per doubling"))
    if not (areas := list(filter(cohort.has, AREAS))):
        return
    cancer = frame[areas].sum(axis=1, skipna=False)
    parts = {name.removesuffix("_mm2"): (PATTERNS[name.removesuffix("_mm2")], frame[name]) for name in areas}
    if cohort.has("g4_mm2", "g4_cribriform_mm2"):
        parts["g4_total"] = ("All pattern 4", frame["g4_mm2"] + frame["g4_cribriform_mm2"])
        add("g4_total_mm2", parts["g4_total"][1], Variable("All pattern 4 area", "number", unit="per mm²"))
    add("cancer_mm2", cancer, Variable("Cancer area", "number", unit="per mm²"))
    for key, (label, area) in parts.items():
        add(
            f"{key}_percent",
            100 * area / cancer.where(cancer > 0),
            Variable(f"{label}, % of the cancer", "number", 10, "per 10 points"),
        )
