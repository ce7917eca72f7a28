"""The public Python API. Each function does what the command of the same name does."""

from pathlib import Path

from coregrade.models.device import Device
from coregrade.pipeline.grader import Grader
from coregrade.pipeline.isolation import SlideProcess
from coregrade.pipeline.plan import plan_sessions
from coregrade.pipeline.regrader import regrade_sessions
from coregrade.settings import DEFAULT_FILTER_UM2
from coregrade.store.folder import read_sessions
from coregrade.store.results import SessionResult
from coregrade.store.slide_store import StoredSlide


def grade(
    *paths: str | Path,
    out: str | Path,
    session: str | None = None,
    mpp: float | None = None,
    model: str | Path | None = None,
    filter_um2: float = DEFAULT_FILTER_UM2,
    device: str = Device.AUTO,
) -> list[SessionResult]:
    """Grade each slide, folder or manifest, and write maps and reports under `out`.

    A slide that can't be graded raises nothing: its session has a `status` other than `graded`, and no grade.
    """
    sessions = plan_sessions([Path(path) for path in paths], session, mpp)
    with SlideProcess(Path(model) if model else None, Device(device)) as process:
        return list(Grader(process, filter_um2).grade(sessions, Path(out)))


def regrade(results: str | Path, *, filter_um2: float, out: str | Path | None = None) -> list[SessionResult]:
    """Apply another area filter to stored results, without the slides or a network."""
    return list(regrade_sessions(Path(results), filter_um2, Path(out) if out else None))


def read_results(results: str | Path) -> list[SessionResult]:
    """The sessions of an earlier run."""
    return read_sessions(Path(results))


def open_maps(store: str | Path) -> StoredSlide:
    """The maps and findings in one slide's store, whose path is that slide's `zarr`."""
    return StoredSlide(Path(store))
