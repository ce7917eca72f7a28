"""Grade the most urgent slide."""

import logging
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path

from coregrade.deployment import Deployment
from coregrade.errors import CoregradeError, ServiceError, StoppedError
from coregrade.models.bundle import Bundle, load_bundle
from coregrade.models.device import Device
from coregrade.pipeline.isolation import SlideJob, SlideProcess
from coregrade.records import queue
from coregrade.records.database import Database
from coregrade.records.files import unchanged_slide
from coregrade.store.atomic import flush_to_disk, tidy
from coregrade.store.results import SlideResult
from coregrade.wsi.scale import Scale

_BEAT_S = 0.5
logger = logging.getLogger(__name__)


class LoadedModel:
    """Keeps one model loaded, and changes it only for a session that uses another."""

    def __init__(self, bundle: Bundle, device: Device) -> None:
        self._device, self._sha256, self.process = device, bundle.card.sha256, SlideProcess(bundle.folder, device)
        self.process.wait_until_ready()

    def switch_to(self, folder: Path) -> None:
        """`folder` is named after the model's hash."""
        if folder.name != self._sha256:
            bundle = load_bundle(folder)
            self.close()
            self._sha256, self.process = bundle.card.sha256, SlideProcess(bundle.folder, self._device)

    def close(self) -> None:
        self.process.close()


class Runner:
    def __init__(self, deployment: Deployment, database: Database, model: LoadedModel) -> None:
        self._deployment, self._database, self._model = deployment, database, model
        self._progress = 0.0
        self._overdue = False

    def run_next(self) -> bool:
        """False if there was nothing to do."""
        with self._database.writing() as db:
            claim = queue.claim(db, self._deployment)
        if claim is None:
            return False
        self._discard(claim, claim.abandoned_store)
        self._progress, self._overdue, started, ended = 0, False, time.monotonic(), threading.Event()
        heart = threading.Thread(target=self._beat, args=(claim, ended), daemon=True)
        heart.start()
        try:
            outcome: SlideResult | str = self._grade(claim)
        except (CoregradeError, OSError) as error:
            limit = f"Grading {claim.slide.name} passed the time limit of {self._deployment.slide_limit_s:g} s."
            outcome = limit if self._overdue and isinstance(error, StoppedError) else str(error)
        finally:
            ended.set()
            heart.join()
        ending = self._report(claim, outcome)
        logger.info("Job %s: %s after %.1f s.", claim.job_id, ending, time.monotonic() - started)
        return True

    def _grade(self, claim: queue.Claim) -> SlideResult:
        slide, session = claim.slide, claim.session
        path = unchanged_slide(self._deployment, slide)
        self._model.switch_to(self._deployment.bundle_folder(session.model))
        store, scale = self._deployment.store(session.id, claim.store), Scale(slide.mpp, slide.fallback_mpp)
        job = SlideJob(path, slide.fingerprint or "", scale, store, session.filter_um2)
        result = self._model.process.grade(job, lambda done: setattr(self, "_progress", done))
        unchanged_slide(self._deployment, slide)  # The scanner may have written to it meanwhile.
        if result.zarr:
            flush_to_disk(result.zarr)
        return result

    def _report(self, claim: queue.Claim, outcome: SlideResult | str) -> str:
        with self._database.writing() as db:
            if isinstance(outcome, str):
                queue.give_back(db, claim, outcome, self._deployment.max_attempts)
            elif queue.finish(db, claim, outcome):
                return outcome.status
        self._discard(claim, claim.store)
        return "stopped"

    def _beat(self, claim: queue.Claim, ended: threading.Event) -> None:
        deadline, is_held = time.monotonic() + self._deployment.slide_limit_s, True
        while not ended.wait(_BEAT_S):
            with suppress(ServiceError), self._database.writing() as db:  # A lease outlasts a short outage.
                is_held = queue.renew(db, claim, self._deployment.lease_s, self._progress)
            self._overdue = time.monotonic() > deadline
            if self._overdue or not is_held:
                self._model.process.interrupt()

    def _discard(self, claim: queue.Claim, store: str | None) -> None:
        if store:
            tidy(path := self._deployment.store(claim.session.id, store))
            shutil.rmtree(path, ignore_errors=True)
