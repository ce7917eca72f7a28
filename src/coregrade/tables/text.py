"""Turn a user's file into text."""

from pathlib import Path

import charset_normalizer

from coregrade.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
"""With every encoding allowed, the few accents of a short table are often read as another alphabet."""


def read_text(path: Path) -> str:
    if (decoded := charset_normalizer.from_path(path, cp_isolation=_ENCODINGS).best()) is None:
        raise InputError(f"{path.name} is not text in Unicode or Windows-1252. Save it as UTF-8.")
    return str(decoded)
