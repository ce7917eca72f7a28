"""Defaults that the command line shows, kept apart so that `--help` imports nothing heavy."""

from enum import StrEnum

from coregrade.errors import InputError

DEFAULT_FILTER_UM2 = 15_000.0
MAX_FILTER_UM2 = 1_000_000.0
FINEST_MPP = 0.1
COARSEST_MPP = 2.2
DEFAULT_PORT = 8750


class Unit(StrEnum):
    """What one case of an evaluation is."""

    SESSION = "session"
    SLIDE = "slide"


def checked_filter(filter_um2: float) -> float:
    if not 0 <= filter_um2 <= MAX_FILTER_UM2:
        raise InputError(f"The area filter must be from 0 to {MAX_FILTER_UM2:,.0f} µm², not {filter_um2:g}.")
    return filter_um2


class Role(StrEnum):
    """What an account may do. One account can have several."""

    SUBMITTER = "submitter"
    PATHOLOGIST = "pathologist"
    RESEARCHER = "researcher"
    ADMIN = "admin"


class AnnotationFormat(StrEnum):
    QUPATH = "qupath"
    ASAP = "asap"
    TIATOOLBOX = "tiatoolbox"
