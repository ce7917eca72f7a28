"""The files that records point to: slides, and the models that sessions use."""

import shutil
from pathlib import Path

from filelock import FileLock

from coregrade.deployment import Deployment
from coregrade.errors import SlideError
from coregrade.models.bundle import load_bundle
from coregrade.records.tables import SlideRow
from coregrade.store.atomic import replacing
from coregrade.wsi.files import fingerprint, signature


def unchanged_slide(deployment: Deployment, slide: SlideRow) -> Path:
    """The slide's file, if it still holds what was submitted. One that was only copied or touched does."""
    path = deployment.data / slide.path
    try:
        if signature(path) != slide.signature and fingerprint(path) != slide.fingerprint:
            raise SlideError(f"{slide.name} has changed since it was submitted. Submit it again.")
    except OSError as error:
        raise SlideError(f"{slide.name} can't be read: {error.strerror}.") from error
    return path


def shelve_model(deployment: Deployment) -> str:
    """Copy the deployment's model to where every worker finds it, for as long as a session may need it."""
    bundle = load_bundle(deployment.model)
    shelved = deployment.bundle_folder(bundle.card.sha256)
    with FileLock(deployment.data / "models.lock"):
        if not shelved.exists():
            with replacing(shelved) as draft:
                shutil.copytree(bundle.folder, draft)
    return bundle.card.sha256
