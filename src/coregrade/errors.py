"""The errors that coregrade raises on purpose. Each message names the cause and, where there is one, the fix."""

from importlib.util import find_spec


class CoregradeError(Exception):
    """Base of every error below."""


class InputError(CoregradeError):
    """A path, table, annotation or setting can't be used."""


class SlideError(CoregradeError):
    """One slide can't be opened or read."""


class NotGradableError(SlideError):
    """A slide is intact, but holds no usable H&E tissue."""


class StoppedError(SlideError):
    """The process that worked on a slide crashed, hung or was stopped. Another attempt may succeed."""


class ModelError(CoregradeError):
    """A model bundle is missing, damaged or untrained."""


class StoreError(CoregradeError):
    """A result can't be written or read back."""


class FieldError(InputError):
    """One part of a form can't be used. `place` is the keys that lead to it."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


class FitError(InputError):
    """A statistical model can't be fitted to these data."""


class NotFoundError(InputError):
    """The service has no such record."""


class ConflictError(InputError):
    """A request contradicts what the service has on record."""


class LoginError(CoregradeError):
    """The caller isn't logged in."""


class ForbiddenError(CoregradeError):
    """The caller is logged in, but may not do this."""


class TooManyAttemptsError(CoregradeError):
    """Too many logins have failed."""


class ServiceError(CoregradeError):
    """The service, its database or its broker can't be reached or started."""


class MissingExtraError(CoregradeError):
    """An optional part of coregrade isn't installed."""


_BROUGHT_BY = {
    "torch": ("segmentation_models_pytorch", "nncf"),
    "mri": ("segmentation_models_pytorch", "SimpleITK", "nibabel", "nnunetv2"),
    "tiatoolbox": ("imagecodecs",),
}
"""Another package may bring some of an extra's modules, so each is looked for."""


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _BROUGHT_BY[extra]))


def require_extra(extra: str, purpose: str) -> None:
    """Stop with the name of the extra unless it is installed."""
    if not has_extra(extra):
        raise MissingExtraError(
            f"{purpose} needs the extra coregrade[{extra}]. In a clone, run: pip install '.[{extra}]'"
        )
