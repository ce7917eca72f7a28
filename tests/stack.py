"""A real deployment on loopback, as plain processes: for tests, `make chaos` and the benchmarks."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import psycopg

from coregrade.deployment import Deployment
from coregrade.service import tokens, users
from coregrade.service.context import SYSTEM, Service
from coregrade.settings import Role

COREGRADE = [sys.executable, "-m", "coregrade"]
POSTGRES = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
REDIS = shutil.which("redis-server")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def until(ask, seconds=90):
    """The first answer that is true."""
    deadline = time.monotonic() + seconds
    while not (answer := ask()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def kill(process):
    """SIGKILL for the process and everything in its group."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def postgres_server():
    """Yields a function that makes an empty database and gives its URL."""
    with tempfile.TemporaryDirectory() as folder:
        port, user, programs = free_port(), "postgres" if os.geteuid() == 0 else None, Path(POSTGRES).parent
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/db", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        def new_database():
            with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {(name := f'db{time.time_ns()}')}")
            return f"{url}/{name}"

        url = f"postgresql://coregrade@127.0.0.1:{port}"
        run("initdb", "-U", "coregrade", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", f"-p {port} -k {folder} -h 127.0.0.1", "start")
        try:
            yield new_database
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


def token_for(service, name, *roles):
    user = users.add_user(service, SYSTEM, users.UserForm(name=name, roles=list(roles)))
    return tokens.create_token(service, SYSTEM, user.id, "test").secret


class Stack:
    """With a `database_url` it runs on Redis and PostgreSQL, and without one it is the embedded default."""

    def __init__(self, folder, database_url=None, **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.processes, self._redis_port = folder, [], free_port()
        settings = {"data": folder / "data", "port": free_port(), **settings}
        if database_url:
            settings |= {"database_url": database_url, "broker_url": f"redis://127.0.0.1:{self._redis_port}/0"}
        self.service = Service(Deployment(**{name: str(value) for name, value in settings.items()}))
        self.url, token = f"http://127.0.0.1:{settings['port']}", token_for(self.service, "everyone", *Role)
        self.environment = os.environ | {"XDG_CONFIG_HOME": str(folder / "config")}
        for name, value in (settings | {"url": self.url, "token": token}).items():
            self.environment[f"COREGRADE_{name.upper()}"] = str(value)
        self.redis = database_url and self.start_redis()
        self.http = httpx2.Client(
            base_url=self.url, headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=120
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            kill(process)
        self.http.close()
        self.service.close()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self, *command):
        with (self.folder / "log").open("a") as log:
            options = {"env": self.environment, "stdout": log, "stderr": log, "cwd": self.folder}
            self.processes.append(subprocess.Popen(list(map(str, command)), start_new_session=True, **options))
        return self.processes[-1]

    def start_redis(self):
        """Always empty."""
        redis = self.start(
            REDIS, "--port", self._redis_port, "--bind", "127.0.0.1", "--save", "", "--logfile", os.devnull
        )
        until(lambda: is_listening(self._redis_port))
        return redis

    def start_api(self, *options):
        api = self.start(*COREGRADE, "serve", *options)
        until(lambda: is_listening(self.service.deployment.port) or api.poll() is not None)
        assert api.poll() is None, self.log
        self.http.get("/health")
        return api

    def start_worker(self, core=None):
        return self.start(*([] if core is None else ["taskset", "-c", core]), *COREGRADE, "worker")

    def run(self, *arguments, **options):
        command = [*COREGRADE, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=900, **options)

    def link(self, name):
        return self.url + users.new_link(self.service, SYSTEM, users.find_user(self.service, name).id)

    def metric(self, name):
        return float(re.search(rf"^coregrade_{re.escape(name)} (.*)$", self.http.get("/metrics").text, re.M)[1])
