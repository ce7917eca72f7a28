"""The service as real processes."""

import json
import re
import socket
import ssl
import subprocess

import httpx2
import psutil

from tests import chaos
from tests.lab import another_scan
from tests.mrxs import write_mrxs
from tests.stack import COREGRADE, Stack, is_listening, kill, until


def test_redis_and_postgresql_lose_nothing_when_every_part_is_killed(tmp_path, redis, new_database):
    manifest = chaos.write_cohort(tmp_path / "slides", 60)
    with Stack(tmp_path, new_database(), slide_roots=manifest.parent, lease_s=3) as stack:
        assert len(chaos.survive(stack, chaos.break_production(stack), manifest, 60)) == 4
        assert stack.run("doctor").returncode == 0

        kill(stack.redis)
        stack.run(
            "submit", another_scan(tmp_path / "slides/0.tiff", tmp_path / "late.tiff"), "--patient", "P", check=True
        )
        until(lambda: stack.metric('jobs{state="done"}') == 61)


def test_the_embedded_default_loses_nothing_when_it_is_killed(tmp_path):
    manifest = chaos.write_cohort(tmp_path / "slides", 24)
    with Stack(tmp_path, slide_roots=manifest.parent, lease_s=3) as stack:
        assert len(chaos.survive(stack, chaos.break_embedded(stack), manifest, 24)) == 2


def test_a_new_user_goes_from_the_first_link_to_a_grade_and_an_erasure(tmp_path, cancer_core):
    write_mrxs(tmp_path / "private-case/private.mrxs", cancer_core[0], 1)
    with Stack(tmp_path) as stack:
        del stack.environment["COREGRADE_TOKEN"]
        api = stack.start_api()
        link = re.search(r"http://\S+/#/welcome/(\S+)", stack.log)[1]
        stack.http.post("/api/welcome", json={"link": link, "password": "a long password"}).raise_for_status()
        assert "coregrade login" in stack.run("status").stderr
        stack.run("login", "--name", "everyone", input="a long password\n", start_new_session=True, check=True)
        assert (tmp_path / "config/coregrade/login.json").stat().st_mode & 0o077 == 0

        submit = ("submit", tmp_path / "private-case", "--wait", "--json")
        assert "--patient" in stack.run(*submit).stderr
        first, again = (json.loads(stack.run(*submit, "--patient", "private-man").stdout) for _ in range(2))
        assert first == again and first["grade_group"] > 0
        assert stack.metric('jobs{state="done"}') == 1
        assert b"private" not in (tmp_path / "data/broker.sqlite").read_bytes()
        stack.run("erase", "private-man", "--yes", check=True)
        assert "private" not in stack.log

        family = psutil.Process(api.pid).children(recursive=True)
        kill(api)
        until(lambda: not any(one.is_running() and one.status() != "zombie" for one in family))


def test_what_arrives_before_a_connection_drops_is_kept(tmp_path):
    with Stack(tmp_path) as stack:
        stack.start_api("--no-worker")
        session = stack.http.post("/api/sessions", json={"patient": "P", "accession": "S"}).json()

        def upload():
            return stack.http.post(
                f"/api/sessions/{session['id']}/uploads", json={"key": "k", "files": {"a.svs": 10**6}}
            )

        here = f"/api/uploads/{upload().json()['id']}/files/0"
        head = f"PUT {here} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n"
        with socket.create_connection(("127.0.0.1", stack.service.deployment.port)) as connection:
            connection.sendall(
                f"{head}Authorization: {stack.http.headers['Authorization']}\r\n\r\n".encode() + bytes(500_000)
            )
            until(lambda: upload().json()["received"][0] > 0)
        assert 0 < upload().json()["received"][0] <= 500_000
        assert "Traceback" not in stack.log and "ERROR" not in stack.log


def test_it_serves_over_tls(tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    with Stack(tmp_path, tls_cert=cert, tls_key=key) as stack:
        stack.start(*COREGRADE, "serve", "--no-worker")
        until(lambda: is_listening(stack.service.deployment.port))
        trusting = ssl.create_default_context(cafile=cert)
        assert httpx2.get(stack.url.replace("http", "https") + "/health", verify=trusting, trust_env=False).is_success
