"""Names from another machine, and zip archives, kept inside the folder that they are meant for."""

import shutil
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from coregrade.deployment import Deployment
from coregrade.errors import InputError

MAX_FILES = 200_000
_MAX_DEPTH = 16
_MAX_NAME_BYTES = 240
_SPARE_BYTES = 2**30


def check_files(deployment: Deployment, sizes: Mapping[str, int]) -> None:
    """Refuse files, named with / between folders, that can't all be written safely."""
    if len(sizes) > MAX_FILES:
        raise InputError(f"The upload is over the limit of {MAX_FILES:,} files.")
    if (total := sum(sizes.values())) > deployment.max_upload_gb * 1e9:
        raise InputError(f"The upload holds {total / 1e9:.3g} GB, over the limit of {deployment.max_upload_gb:g} GB.")
    if total + _SPARE_BYTES > shutil.disk_usage(deployment.data).free:
        raise InputError("The service's disk has no room for this upload.")
    folded = {name.casefold() for name in sizes}
    for name in sizes:
        parts = name.split("/")
        if "\\" in name or not name.isprintable() or {"", ".", ".."} & set(parts):
            raise InputError(f"The name {name!r} would lead outside the upload's folder.")
        if len(parts) > _MAX_DEPTH or any(len(part.encode()) > _MAX_NAME_BYTES for part in parts):
            raise InputError(f"The name {name[:80]!r} is too long, or too many folders deep.")
        if any("/".join(parts[:depth]).casefold() in folded for depth in range(1, len(parts))):
            raise InputError(f"The name {name!r} uses a file as a folder.")
    if len(folded) < len(sizes):
        raise InputError("Two of the upload's files have the same name, ignoring letter case.")


def unpack(deployment: Deployment, archive: Path, folder: Path) -> None:
    """Every name and size is checked before anything is written. `zipfile` holds a member to its stated size."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [
                one for one in opened.infolist() if not one.is_dir() and not one.filename.startswith("__MACOSX/")
            ]
            if link := next((one for one in members if stat.S_ISLNK(one.external_attr >> 16)), None):
                raise InputError(f"{link.filename} is a link, which could lead outside the upload's folder.")
            by_name = {member.filename.replace("\\", "/"): member for member in members}
            if len(by_name) < len(members):
                raise InputError("It holds two files of the same name.")
            check_files(deployment, {name: member.file_size for name, member in by_name.items()})
            for name, member in by_name.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as source, (folder / name).open("wb") as target:
                    shutil.copyfileobj(source, target, 2**20)
    except (InputError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise InputError(f"{archive.name} can't be unpacked. {error}") from error
