"""The FastAPI app."""

import json
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.middleware.trustedhost import TrustedHostMiddleware

from coregrade.api import accounts, exports, intake, operations, review, sessions, studies
from coregrade.api.guard import Guard, refusal
from coregrade.api.pages import add_pages
from coregrade.errors import CoregradeError
from coregrade.service.context import Service

MAX_JSON_BYTES = 16 * 2**20


def build_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="coregrade",
        summary="Grade prostate biopsies from whole-slide images. For research use.",
        version=version("coregrade"),
        docs_url=None,  # FastAPI's own pages load their scripts from a CDN.
        redoc_url=None,
        max_body_size=MAX_JSON_BYTES,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={CoregradeError: refusal, RequestValidationError: refusal},
        generate_unique_id_function=lambda route: route.name,
    )
    for routes in (sessions, intake, review, exports, studies, accounts, operations):
        app.include_router(routes.router)
    return app


def create_app(service: Service) -> FastAPI:
    app, deployment = build_api(), service.deployment
    app.state.service = service
    add_pages(app)
    needs_https = bool(deployment.proxy or deployment.tls_cert)
    if not needs_https:  # Or a web page could give its own host name the loopback address, and read from here.
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", "127.0.0.1", "[::1]", deployment.host])
    app.add_middleware(Guard, needs_https=needs_https)
    return app


if __name__ == "__main__":  # The pages take their types from this.
    print(json.dumps(build_api().openapi()))
