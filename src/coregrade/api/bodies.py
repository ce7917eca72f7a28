"""Request bodies that are files."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import Request

from coregrade.service.context import Service

RAW_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}


@asynccontextmanager
async def body_as_file(request: Request, service: Service, name: str) -> AsyncIterator[Path]:
    """`name` is what a reader's messages call the file."""
    with tempfile.TemporaryDirectory(dir=service.deployment.data) as folder:
        (file := Path(folder, name)).write_bytes(await request.body())
        yield file
