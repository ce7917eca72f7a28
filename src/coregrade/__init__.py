"""Grade prostate biopsies from whole-slide images.

>>> (session,) = coregrade.grade("slides/S1", out="results")
>>> session.grade_group, session.report
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from coregrade.errors import CoregradeError

if TYPE_CHECKING:
    from coregrade.outcomes.api import study
    from coregrade.pipeline.api import grade, open_maps, read_results, regrade

__all__ = ["CoregradeError", "grade", "open_maps", "read_results", "regrade", "study"]


def __getattr__(name: str) -> Any:
    """The pipeline is imported on first use, so that importing the rules or asking for --help stays quick."""
    if name not in __all__:
        raise AttributeError(f"module 'coregrade' has no attribute {name!r}")
    return getattr(import_module(f"coregrade.{'outcomes' if name == 'study' else 'pipeline'}.api"), name)
