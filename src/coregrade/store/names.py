"""Users' text as the names of files among the results."""

import hashlib

from pathvalidate import sanitize_filename

TABLE_FILE = "sessions.csv"


def safe_name(text: str) -> str:
    """`text` as one file name. If it had to change, a hash of it keeps different names apart."""
    safe = sanitize_filename(text, replacement_text="_", max_len=120).lstrip(".") if text.isprintable() else ""
    if safe == text and safe.casefold() not in {"", TABLE_FILE}:
        return safe
    return f"{safe}_{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"
