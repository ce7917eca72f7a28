"""Which resolution a slide is read at. It is never guessed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from coregrade.errors import InputError, SlideError
from coregrade.settings import COARSEST_MPP, FINEST_MPP

if TYPE_CHECKING:
    from coregrade.tables.reader import Row

_FIX = "Pass --mpp (microns per pixel), or add an mpp column to the manifest."


@dataclass(frozen=True, slots=True)
class Scale:
    """What the user says of a slide's microns per pixel."""

    mpp: float | None = None
    """From a table. It wins over the file's own value."""
    fallback_mpp: float | None = None
    """From --mpp. It serves only a slide with no usable value."""

    def __post_init__(self) -> None:
        for value in (self.mpp, self.fallback_mpp):
            if value is not None and not is_usable(value):
                raise InputError(
                    f"An mpp of {value:g} is outside the {FINEST_MPP} to {COARSEST_MPP} µm/px that is graded."
                )


def row_scale(row: "Row", fallback_mpp: float | None = None) -> Scale:
    """The scale in a table's mpp column."""
    mpp = row.number("mpp")
    try:
        return Scale(mpp, fallback_mpp)
    except InputError as error:
        raise row.error(str(error)) from error


def is_usable(mpp: float) -> bool:
    return FINEST_MPP <= round(mpp, 4) <= COARSEST_MPP


def resolve_mpp(name: str, stated: tuple[float, float] | None, scale: Scale) -> tuple[float, float]:
    """Microns per pixel along x and y."""
    if scale.mpp:
        return scale.mpp, scale.mpp
    if stated and all(map(is_usable, stated)):
        return stated
    if scale.fallback_mpp:
        return scale.fallback_mpp, scale.fallback_mpp
    if stated:
        raise SlideError(
            f"{name} states {max(stated):.4g} µm/px, which is implausible for grading "
            f"({FINEST_MPP} to {COARSEST_MPP}). If that value is wrong: {_FIX}"
        )
    raise SlideError(f"{name} states no resolution. {_FIX}")
