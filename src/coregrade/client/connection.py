"""A connection to a service, and the login that `coregrade login` keeps."""

import json
import os
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

import httpx2
from platformdirs import user_config_path

from coregrade.deployment import is_loopback
from coregrade.errors import ConflictError, InputError, LoginError, NotFoundError, ServiceError
from coregrade.settings import DEFAULT_PORT
from coregrade.store.atomic import replacing

DEFAULT_URL = f"http://127.0.0.1:{DEFAULT_PORT}"
_ERRORS = {401: LoginError, 404: NotFoundError, 409: ConflictError, **dict.fromkeys((502, 503, 504), ServiceError)}


class Connection:
    """The address is `url`, COREGRADE_URL or the last login's. A kept token goes only to the address that gave it."""

    def __init__(self, url: str | None = None) -> None:
        kept = json.loads(_login_file().read_bytes()) if _login_file().is_file() else {}
        self.url = (url or os.environ.get("COREGRADE_URL") or kept.get("url") or DEFAULT_URL).rstrip("/")
        try:
            address = httpx2.URL(self.url)
        except httpx2.InvalidURL as error:
            raise InputError(f"{self.url} is not an address: {error}") from error
        is_local = is_loopback(address.host)
        if address.scheme != "https" and not (address.scheme == "http" and is_local):
            raise InputError(f"{self.url} must start with https://, or with http:// for this machine.")
        token = os.environ.get("COREGRADE_TOKEN") or (kept.get("url") == self.url and kept["token"])
        self._http = httpx2.Client(
            base_url=self.url,
            headers={"X-Requested-With": "coregrade"} | ({"Authorization": f"Bearer {token.strip()}"} if token else {}),
            timeout=httpx2.Timeout(900, connect=5),
            trust_env=address.scheme == "https",  # Plain HTTP must never go through a proxy.
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def call(self, method: str, path: str, body: object = None, **options: Any) -> Any:
        response = self.send(method, path, json=body, **options)
        return response.json() if response.content else None

    def send(self, method: str, path: str, **options: Any) -> httpx2.Response:
        try:
            response = self._http.request(method, f"/api{path}", **options)
        except httpx2.TransportError as error:
            raise ServiceError(f"{self.url} can't be reached ({error}). Is `coregrade serve` running?") from error
        if response.is_success:
            return response
        is_json = response.headers.get("Content-Type") == "application/json"
        message = (
            response.json().get("detail")
            if is_json
            else f"{self.url} answered {response.status_code}. Its log may say why."
        )
        if response.status_code == 401 and path != "/login":
            message = f"Log in to {self.url} with `coregrade login`, or set COREGRADE_TOKEN."
        raise _ERRORS.get(response.status_code, InputError)(message)

    def log_in(self, name: str, password: str) -> None:
        """Make a token for this machine, and keep it where only this user can read it."""
        self._http.headers.pop("Authorization", None)
        self.call("POST", "/login", {"name": name, "password": password})
        token = self.call("POST", "/tokens", {"label": f"Command line on {socket.gethostname()}"})
        self.call("POST", "/logout")
        with replacing(_login_file()) as draft:
            draft.touch(mode=0o600)
            draft.write_text(json.dumps({"url": self.url, "token": token["secret"]}))

    def sessions(self, **search: object) -> Iterator[Any]:
        page: Any = {"next": None}
        while True:
            page = self.call("POST", "/sessions/search", {**search, "limit": 500, "after": page["next"]})
            yield from page["sessions"]
            if not page["next"]:
                return

    def session_named(self, accession: str) -> Any:
        for session in self.sessions(accession=accession):
            return session
        raise NotFoundError(f"The service has no session named {accession}.")


def _login_file() -> Path:
    return user_config_path("coregrade") / "login.json"
