"""Put the demo's session into a service of its own."""

from contextlib import suppress
from pathlib import Path

from coregrade.errors import ConflictError
from coregrade.service import users
from coregrade.service.context import SYSTEM, Service
from coregrade.service.manifests import submit_manifest
from coregrade.service.sessions import SessionChange
from coregrade.settings import Role


def demo_link(service: Service, manifest: Path) -> str:
    """A one-time link that logs in with every role, and opens the session."""
    with suppress(ConflictError):
        users.add_user(service, SYSTEM, users.UserForm(name="demo", full_name="Demo account", roles=list(Role)))
    (session_id,) = submit_manifest(service, SYSTEM, manifest, SessionChange())
    return f"{users.new_link(service, SYSTEM, users.find_user(service, 'demo').id)}/{session_id}"
