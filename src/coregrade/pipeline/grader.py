"""Grade sessions with one loaded model."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from coregrade.errors import SlideError
from coregrade.models.bundle import load_bundle
from coregrade.pages.html import compile_templates
from coregrade.pipeline.isolation import SlideJob, SlideProcess
from coregrade.pipeline.plan import PlannedSession, PlannedSlide, slide_names
from coregrade.pipeline.progress import part_of
from coregrade.pipeline.session import pool_session, publish
from coregrade.settings import DEFAULT_FILTER_UM2, checked_filter
from coregrade.store.folder import session_folder, write_table
from coregrade.store.names import safe_name
from coregrade.store.results import SessionResult, SetAside, SlideResult, Status
from coregrade.wsi.files import fingerprint, slide_stem

BatchProgress = Callable[[str, float], None]
"""Takes the current slide's name, and how many slides are done, with fractions."""


class Grader:
    def __init__(self, process: SlideProcess, filter_um2: float = DEFAULT_FILTER_UM2) -> None:
        load_bundle(process.model)  # A bad one is refused before anything is written.
        self.process, self._filter_um2 = process, checked_filter(filter_um2)
        self._first_seen: dict[str, tuple[str, str]] = {}
        self._done = 0

    def grade(
        self, sessions: Sequence[PlannedSession], out: Path, progress: BatchProgress = lambda *_: None
    ) -> Iterator[SessionResult]:
        """Yield each session once its results are on disk."""
        self._first_seen, self._done = {}, 0
        threading.Thread(target=compile_templates, args=["reports"], daemon=True).start()
        try:
            for session in sessions:
                with session_folder(out / safe_name(session.name)) as folder:
                    result = publish(folder, self._session(session, folder, progress))
                yield result
        finally:
            write_table(out)

    def _session(self, session: PlannedSession, folder: Path, progress: BatchProgress) -> SessionResult:
        slides, specimens, notes = [], [], []
        set_aside = [SetAside(name=slide.path.name, reason=slide.role) for slide in session.set_aside]
        counted: dict[str, str] = {}
        for planned, (name, store) in zip(session.slides, _names(session.slides), strict=True):
            self._done += 1
            progress(name, self._done - 1)
            specimen = planned.specimen.model_copy(update={"name": planned.specimen.name or name})
            try:
                content = fingerprint(planned.path)
                if content in counted:
                    set_aside.append(SetAside(name=name, reason=f"a duplicate of {counted[content]}, counted once"))
                    continue
                counted[content] = name
                other_session, other_name = self._first_seen.setdefault(content, (session.name, name))
                if other_session != session.name:
                    notes.append(f"{name} is the same slide as {other_name} of session {other_session}.")
                job = SlideJob(planned.path, content, planned.scale, folder / store, self._filter_um2)
                result = self.process.grade(job, part_of(partial(progress, name), self._done - 1, self._done))
            except (SlideError, OSError) as error:
                result = SlideResult(name=name, status=Status.FAILED, error=str(error))
            slides.append(result.model_copy(update={"name": name, "specimen": specimen.name}))
            specimens.append(specimen)
        pooled = pool_session(session.name, slides, specimens, patient=session.patient, set_aside=set_aside)
        return pooled.model_copy(update={"notes": notes})


def _names(slides: Sequence[PlannedSlide]) -> Iterator[tuple[str, str]]:
    """Each slide's name and its store's, numbered where two would be the same."""
    stores: set[str] = set()
    for slide, name in zip(slides, slide_names(slides), strict=True):
        stem = store = safe_name(slide_stem(slide.path))
        number = 1
        while store.casefold() in stores:
            number += 1
            store = f"{stem} ({number})"
        stores.add(store.casefold())
        yield name, f"{store}.ome.zarr"
