"""Serve the app."""

import gc
import socket
from collections.abc import Callable
from contextlib import closing, nullcontext

import uvicorn

from coregrade.api.app import create_app
from coregrade.deployment import Deployment
from coregrade.errors import ServiceError
from coregrade.service.context import Service
from coregrade.service.doctor import check_exposure
from coregrade.service.upkeep import upkeep
from coregrade.workers.embedded import embedded_worker


def serve(deployment: Deployment, *, with_worker: bool, on_ready: Callable[[Service, str], None]) -> None:
    """`on_ready` is given the service's address once connections to it are taken."""
    check_exposure(deployment)
    with _listen(deployment) as listener, closing(Service(deployment)) as service:
        config = uvicorn.Config(
            create_app(service),
            ssl_certfile=deployment.tls_cert,
            ssl_keyfile=deployment.tls_key,
            proxy_headers=bool(deployment.proxy),
            forwarded_allow_ips=list(map(str, deployment.proxy)),
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
            ws="none",
        )
        with embedded_worker(deployment) if with_worker else nullcontext(), upkeep(service):
            on_ready(service, address_of(deployment, listener.getsockname()[1]))
            gc.freeze()  # Or each full collection walks all that was imported, and holds up a request.
            uvicorn.Server(config).run([listener])


def address_of(deployment: Deployment, port: int) -> str:
    host = {"0.0.0.0": socket.gethostname(), "::": socket.gethostname(), "::1": "[::1]"}.get(
        deployment.host, deployment.host
    )
    return (deployment.public_url or f"http{'s' * bool(deployment.tls_cert)}://{host}:{port}").rstrip("/")


def _listen(deployment: Deployment) -> socket.socket:
    family = socket.AF_INET6 if ":" in deployment.host else socket.AF_INET
    try:
        listener = socket.create_server((deployment.host, deployment.port), family=family, backlog=1024)
    except OSError as error:
        raise ServiceError(f"Port {deployment.port} can't be used: {error.strerror}. Pass another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener
