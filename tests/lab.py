"""A service inside the test's own process, whose worker is driven by hand."""

import shutil
from itertools import count

from fastapi.testclient import TestClient

from coregrade.api.app import create_app
from coregrade.deployment import Deployment
from coregrade.service.context import Service
from coregrade.settings import Role
from coregrade.workers.runner import Runner
from tests.stack import token_for

_COPIES = count()


def another_scan(source, target):
    """The same picture in a file with other bytes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    with target.open("ab") as file:
        file.write(next(_COPIES).to_bytes(8))
    return target


class Lab:
    def __init__(self, folder, slides, loaded, **settings):
        self.root, self._slides, self._model = folder / "root", slides, loaded
        self.root.mkdir(parents=True, exist_ok=True)
        self.deployment = Deployment(**{"data": folder / "data", "slide_roots": [self.root], **settings})
        self.service = Service(self.deployment)
        self.app = create_app(self.service)

    def client(self, name=None, *roles):
        headers = {"Authorization": f"Bearer {token_for(self.service, name, *roles)}"} if name else {}
        return TestClient(self.app, base_url="http://localhost", headers=headers)

    def open(self):
        self.http = self.client("everyone", *Role)
        return self

    def call(self, method, path, body=None, status=None, **options):
        """The answer's JSON, or with `status`, the message of the refusal that is expected."""
        response = self.http.request(method, f"/api{path}", json=body, **options)
        assert response.status_code == status if status else response.is_success, response.text
        return response.json()["detail"] if status else response.json() if response.content else None

    def scan(self, name, kind="benign"):
        return another_scan(self._slides / f"{kind}.tiff", self.root / name)

    def session(self, accession="S1", *kinds, patient="P1", **form):
        """Open a session with one new slide of each kind, and give its path in the API."""
        opened = self.call("POST", "/sessions", {"patient": patient, "accession": accession, **form})
        for number, kind in enumerate(kinds):
            path = self.scan(f"{accession}/{kind}-{number}.tiff", kind)
            self.call("POST", f"/sessions/{opened['id']}/slides", {"path": str(path), "specimen": "ABCDEF"[number]})
        return f"/sessions/{opened['id']}"

    def runner(self):
        return Runner(self.deployment, self.service.database, self._model)

    def work(self):
        """Grade all that is due, and say how many slides that was."""
        return sum(iter(self.runner().run_next, False))

    def graded(self, accession="S1", *kinds, **form):
        path = self.session(accession, *kinds, expected_slides=len(kinds), **form)
        self.work()
        return path
