"""The settings of a service, from COREGRADE_* environment variables. docs/deployment.md describes each."""

import os
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Self

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, IPvAnyNetwork, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from coregrade.errors import InputError
from coregrade.settings import DEFAULT_FILTER_UM2, DEFAULT_PORT, MAX_FILTER_UM2

PREFIX = "COREGRADE_"
Location = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]


class Deployment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data: Location = Field(default_factory=lambda: user_data_path("coregrade"))
    database_url: SecretStr | None = None
    broker_url: SecretStr | None = None
    slide_roots: Annotated[list[Location], NoDecode] = []

    model: Location | None = None
    filter_um2: float = Field(DEFAULT_FILTER_UM2, ge=0, le=MAX_FILTER_UM2)
    lease_s: float = Field(20, ge=2)
    slide_limit_s: float = Field(1800, gt=0)
    max_attempts: int = Field(3, ge=1)
    max_upload_gb: float = Field(64, gt=0)

    watch: Location | None = None
    watch_pattern: re.Pattern[str] = re.compile(r"(?P<accession>[^_]+)_(?P<specimen>[^_]+)_(?P<stain>[^_]+)(_.*)?")
    watch_stains: Annotated[list[str], NoDecode] = ["HE", "H&E", "H-E", "H+E", "HES", "HPS"]
    watch_quiet_s: float = Field(60, gt=0)

    host: str = "127.0.0.1"
    port: int = Field(DEFAULT_PORT, ge=0, le=65535)
    tls_cert: Location | None = None
    tls_key: Location | None = None
    proxy: Annotated[list[IPvAnyNetwork], NoDecode] = []
    public_url: str | None = None

    @field_validator("slide_roots", mode="before")
    @classmethod
    def _split_paths(cls, value: object) -> object:
        return [part for part in value.split(os.pathsep) if part] if isinstance(value, str) else value

    @field_validator("watch_stains", "proxy", mode="before")
    @classmethod
    def _split_words(cls, value: object) -> object:
        return [part.strip() for part in value.split(",")] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check(self) -> Self:
        groups = set(self.watch_pattern.groupindex)
        if "accession" not in groups or groups - {"accession", "specimen", "stain", "patient", "total"}:
            raise ValueError(
                f"{PREFIX}WATCH_PATTERN needs the group accession, and may have specimen, stain, patient and total"
            )
        if bool(self.tls_cert) != bool(self.tls_key):
            raise ValueError(f"{PREFIX}TLS_CERT and {PREFIX}TLS_KEY must be set together")
        return self

    @property
    def roots(self) -> list[Path]:
        return [*self.slide_roots, *filter(None, [self.watch])]

    def session_folder(self, session_id: str) -> Path:
        """Everything that is stored for a session: `uploads` and `results`."""
        return self.data / "sessions" / session_id

    def store(self, session_id: str, name: str) -> Path:
        return self.session_folder(session_id) / "results" / name

    def bundle_folder(self, sha256: str) -> Path:
        return self.data / "models" / sha256


def load_deployment(**options: Any) -> Deployment:
    """The environment, and over it each option that isn't None."""
    try:
        return Deployment(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        where = f"{PREFIX}{str(first['loc'][0]).upper()} is invalid: " if first["loc"] else ""
        raise InputError(f"{where}{first['msg'].removeprefix('Value error, ')}.") from None


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
