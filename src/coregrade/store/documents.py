"""Write an analysis into a folder. Files there that no report wrote are left alone."""

from pathlib import Path

from coregrade.pages.document import PAGE_FILE, Document, stale_files
from coregrade.store.atomic import replacing


def write_document(document: Document, out: Path) -> Path:
    """The path of its page."""
    files = document.files()
    for stale in stale_files(out, files):
        stale.unlink()
    for name, content in files.items():
        with replacing(out / name) as draft:
            draft.write_bytes(content)
    return out / PAGE_FILE
