"""Keep slides, and every file that they point to, inside the folders that the service may read."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from coregrade.errors import ForbiddenError, InputError
from coregrade.wsi.files import member_files

_INDEX_BYTES = 16 * 2**20
_NAMES_ANOTHER_FOLDER = re.compile(rb"^[^=\n]{0,40}(FILE|Image)[^=\n]{0,40}=[^\n]*/", re.MULTILINE)


def locate(text: str, roots: Sequence[Path]) -> Path:
    """The real place of a path. A relative one is looked for under each root, and must be under only one."""
    if not roots:
        raise ForbiddenError("This service takes no slides by path. Upload them, or set COREGRADE_SLIDE_ROOTS.")
    places = {Path(os.path.realpath(root / text)) for root in roots}
    allowed = [place for place in places if _is_inside(place, roots)]
    if not allowed:  # Said whether or not it exists, so that nothing is learned of other folders.
        raise ForbiddenError(f"{text} is outside the service's slide roots.")
    match [place for place in allowed if os.path.lexists(place)]:
        case [place]:
            return place
        case []:
            raise InputError(f"{text} does not exist under the service's slide roots.")
        case _:
            raise InputError(f"{text} is under more than one slide root. Give its full path.")


def check_contained(slide: Path, roots: Sequence[Path]) -> None:
    """Refuse a slide whose files link outside `roots`, or whose index names a file above its own folder."""
    outside = ForbiddenError(f"{slide.name} points to a file outside the service's slide roots.")
    if not _is_inside(Path(os.path.realpath(slide)), roots):
        raise outside
    members = member_files(slide)
    for member in [*members, *(slide.rglob("*") if slide.is_dir() else [])]:
        if not _is_inside(member.resolve(), roots):
            raise outside
    for index in (member for member in members if member.suffix.lower() in {".ini", ".vms", ".vmu"}):
        with index.open("rb") as file:
            if _NAMES_ANOTHER_FOLDER.search(file.read(_INDEX_BYTES)) or file.read(1):
                raise outside


def _is_inside(place: Path, roots: Sequence[Path]) -> bool:
    return any(place.is_relative_to(root) for root in roots)
