"""What surrounds every request: safe headers, errors as JSON, and a log line without the request's own text."""

import json
import logging
import time

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from coregrade import errors
from coregrade.api.operations import REQUESTS
from coregrade.forms import in_words

_STATUSES: dict[type[Exception], int] = {
    errors.LoginError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooManyAttemptsError: 429,
    errors.StoreError: 500,
    errors.MissingExtraError: 501,
    errors.ServiceError: 503,
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
logger = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, needs_https: bool) -> None:
        self._app, self._needs_https = app, needs_https

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 500

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if self._needs_https and scope["scheme"] != "https" and scope["path"] != "/health":
            app = JSONResponse({"detail": "Connect with HTTPS, through the service's proxy."}, 403)
        try:
            return await app(scope, receive, send_guarded)
        finally:
            template = getattr(scope.get("route"), "path", "") if status != 405 else ""
            method = scope["method"] if template else ""
            REQUESTS.labels(method, template, status).observe(time.perf_counter() - started)
            if template and status >= 400:
                logger.info("%s %s: %s", method, template, status)


async def refusal(_: Request, error: Exception) -> Response:
    """Every refusal is `{"detail": "one message"}`, and `place` leads to the part of the body that caused it."""
    message, place = str(error), getattr(error, "place", ())
    if isinstance(error, RequestValidationError):
        message, place = in_words(error.errors()[0]), error.errors()[0]["loc"][1:]
    body = {"detail": message} | ({"place": place} if place else {})
    return Response(json.dumps(body), _STATUSES.get(type(error), 422), media_type="application/json")
