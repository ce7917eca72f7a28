import re

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import update

from coregrade.records.accounts import TokenRow
from coregrade.records.base import now
from coregrade.service.users import first_link
from coregrade.settings import Role

EVERY_ROLE = set(Role)
SUBMITTERS = {"submitter", "pathologist", "admin"}
RULES = {
    "public": ["GET /health", "POST /api/login", "POST /api/welcome"],
    "any login": [
        "GET /metrics",
        "POST /api/logout",
        "GET /api/me",
        "POST /api/me/password",
        "GET /api/tokens",
        "POST /api/tokens",
        "DELETE /api/tokens/{}",
    ],
    frozenset(EVERY_ROLE): [
        "GET /api/sessions",
        "POST /api/sessions/search",
        "GET /api/sessions/{}",
        "GET /api/sessions/{}/result",
        "GET /api/sessions/{}/result.html",
        "GET /api/sessions/{}/report",
        "GET /api/sessions/{}/report.pdf",
        "GET /api/sessions/{}/report.fhir",
        "GET /api/sessions/{}/readings",
        "GET /api/slides/{}/annotations",
        "GET /api/agreement",
    ],
    frozenset({"pathologist"}): [
        "GET /api/sessions/{}/review",
        "PUT /api/sessions/{}/review",
        "POST /api/sessions/{}/sign",
        "POST /api/sessions/{}/amend",
        "POST /api/sessions/{}/readings",
        "POST /api/slides/{}/open",
        "POST /api/slides/{}/regions",
        "GET /api/slides/{}/tiles/{}/{}/{}",
        *(f"GET /api/slides/{{}}/{part}" for part in ("thumbnail", "label", "proposal", "overlay", "uncertainty")),
    ],
    frozenset({"researcher", "admin"}): [
        "GET /api/training-set",
        "GET /api/training-set/{}",
        "POST /api/studies",
        "POST /api/studies/grades",
    ],
    frozenset(SUBMITTERS): [
        "POST /api/sessions",
        "PATCH /api/sessions/{}",
        "POST /api/sessions/{}/cancel",
        "POST /api/sessions/{}/retry",
        "POST /api/sessions/{}/slides",
        "POST /api/sessions/{}/uploads",
        "PUT /api/uploads/{}/files/{}",
        "POST /api/uploads/{}/finish",
        "POST /api/manifests",
        "GET /api/slides/held",
        "PATCH /api/slides/{}",
    ],
    frozenset({"admin"}): [
        "POST /api/sessions/{}/regrade",
        "GET /api/users",
        "POST /api/users",
        "PATCH /api/users/{}",
        "POST /api/users/{}/link",
        "GET /api/audit",
        "DELETE /api/patients/{}",
    ],
}
PASSWORD = "correct horse battery"
FROM_PAGE = {"X-Requested-With": "page"}


def test_every_route_has_the_access_rule_that_is_listed_here(lab):
    rules = {route: rule for rule, routes in RULES.items() for route in routes}
    served = {
        f"{method} {re.sub('{[a-z_]+}', '{}', route.path)}"
        for route in iter_route_contexts(lab.app.routes)
        for method in route.methods - {"HEAD"}
    }
    assert served - {"GET /"} == {*rules, "GET /openapi.json"}
    clients = {role: lab.client(role, role) for role in Role} | {"no role": lab.client("monitor"), None: lab.client()}
    for route, rule in rules.items():
        method, path = route.replace("{}", "0" * 32).split()
        for who, client in clients.items():
            status = client.request(method, path).status_code
            expected = (
                None
                if rule == "public"
                else 401
                if who is None
                else None
                if rule == "any login" or who in rule
                else 403
            )
            assert (status if status in {401, 403} else None) == expected and status < 500, (route, who, status)


def welcomed(lab):
    browser, link = lab.client(), first_link(lab.service).rpartition("/")[2]
    assert browser.post("/api/welcome", json={"link": link, "password": PASSWORD}).is_success
    return browser, link


def log_in(client, password=PASSWORD, name="Admin"):
    return client.post("/api/login", json={"name": name, "password": password})


def test_the_first_link_works_once_and_no_secret_is_stored(new_lab):
    lab = new_lab()
    browser, link = welcomed(lab)
    assert browser.get("/api/me").json()["roles"] == ["admin"]
    assert lab.client().post("/api/welcome", json={"link": link, "password": "another password"}).status_code == 401
    assert first_link(lab.service) is None
    assert {"httponly", "samesite=strict"} <= set(log_in(browser).headers["set-cookie"].lower().split("; "))
    stored = b"".join(file.read_bytes() for file in lab.deployment.data.glob("records.*"))
    assert b"$argon2id$" in stored
    assert not any(secret.encode() in stored for secret in (PASSWORD, link, *browser.cookies.values()))


def test_a_link_is_not_a_token(new_lab):
    lab = new_lab()
    link = first_link(lab.service).rpartition("/")[2]
    assert lab.client().get("/api/me", headers={"Authorization": f"Bearer {link}"}).status_code == 401


@pytest.mark.parametrize("name", ["admin", "nobody"])
def test_logins_are_limited_whether_or_not_the_account_exists(new_lab, name):
    browser, _ = welcomed(new_lab())
    assert [log_in(browser, "wrong", name).status_code for _ in range(6)] == [401] * 5 + [429]
    assert log_in(browser, name=name).status_code == 429


@pytest.mark.parametrize("end", ["logout", "expiry", "new password"])
def test_a_login_ends(new_lab, end):
    browser, _ = welcomed(lab := new_lab())
    copied = {"Authorization": f"Bearer {browser.cookies['coregrade_login']}"}
    if end == "expiry":
        with lab.service.database.writing() as db:
            db.execute(update(TokenRow).values(expires_at=now()))
    else:
        path, body = (
            ("/api/logout", None) if end == "logout" else ("/api/me/password", {"old": PASSWORD, "new": "x" * 12})
        )
        assert browser.post(path, json=body, headers=FROM_PAGE).is_success
    assert lab.client().get("/api/me", headers=copied).status_code == 401


def test_a_token_stops_when_it_is_revoked_or_its_account_is_switched_off(lab):
    first, second = lab.client("first", "submitter"), lab.client("second", "submitter")
    token = f"/api/tokens/{first.get('/api/tokens').json()[0]['id']}"
    assert second.delete(token).status_code == 403
    first.delete(token)
    lab.call("PATCH", f"/users/{second.get('/api/me').json()['id']}", {"active": False})
    assert [client.get("/api/sessions").status_code for client in (first, second)] == [401, 401]
    assert "without an admin" in lab.call("PATCH", f"/users/{lab.call('GET', '/me')['id']}", {"roles": []}, 409)


def test_another_page_can_not_use_the_cookie_or_the_loopback_address(new_lab):
    browser, _ = welcomed(new_lab())
    assert browser.post("/api/tokens", json={"label": "x"}).status_code == 403
    assert browser.post("/api/tokens", json={"label": "x"}, headers=FROM_PAGE).is_success
    assert browser.get("/api/me", headers={"Host": "other.example"}).status_code == 400


def test_behind_a_proxy_plain_http_is_refused(new_lab):
    client = new_lab(proxy="192.0.2.1").client("admin", "admin")
    assert (client.get("/api/me").status_code, client.get("https://lab.example/api/me").status_code) == (403, 200)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"patient": "P\0", "accession": "S"}, "patient is invalid"),
        ({"patient": "P", "accession": "S", "urgnet": True}, "urgnet is invalid"),
        ({"patient": "P", "accession": "S", "expected_slides": 10**30}, "expected_slides is invalid"),
    ],
)
def test_a_bad_field_is_named(lab, body, message):
    assert message in lab.call("POST", "/sessions", body, 422)


def test_a_huge_body_is_refused(lab):
    assert lab.client().post("/api/login", content=bytes(100_000)).status_code == 413
