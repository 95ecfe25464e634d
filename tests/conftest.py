"""Fixtures that run the real command and the real server."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise

import pytest
from hypothesis import settings

from kibitz.app.services import Services
from kibitz.app.sites.catalog import SITES
from kibitz.rules.core import COMPILED
from tests import postgres
from tests.forked import ForkedCommand, can_fork, run_forked
from tests.support import scaled

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=scaled(300)
)
settings.load_profile("seeded")

# No test, and no command that one starts, can reach a real site. A test names its own stand-in.
os.environ.update(dict.fromkeys((site.variable for site in SITES.values()), "off"))

KIBITZ = [sys.executable, "-m", "kibitz"]
SERVE = ("serve", "--no-browser", "--port", "0", "--allow-host", "kibitz.test")


def environment(home, **more):
    return os.environ | {"KIBITZ_HOME": str(home), "PYTHONUTF8": "1"} | more


class Server:
    """A running `kibitz serve`. `printed_link` signs one browser in as the owner."""

    def __init__(self, home, *arguments, **variables):
        self.home = home
        options = dict(pairwise(arguments))
        self._database = options.get("--database") or variables.get("KIBITZ_DATABASE")
        env = environment(home, **variables)
        if can_fork(variables):
            self.process = ForkedCommand(arguments, env)
        else:
            piped = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
            self.process = subprocess.Popen([*KIBITZ, *arguments], env=env, **piped)
        links = (re.search(r"(http://\S+?)/\S*", line) for line in self.process.stdout)
        self.printed_link, self.url = next(filter(None, links)).group(0, 1)

    @property
    def link(self):
        """Returns a fresh sign-in link for the owner, as `kibitz link` prints it."""
        with Services(self.home, database=self._database) as services:
            return self.url + services.players.keys.owner_link()

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)


@contextmanager
def serving(home, arguments=SERVE, **variables):
    server = Server(home, *arguments, **variables)
    try:
        yield server
    finally:
        server.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture(scope="session")
def _postgres():
    with postgres.running() as running:
        yield running


@pytest.fixture
def cluster(_postgres):
    """Provides a function that makes an empty PostgreSQL database, which lasts for this test."""
    yield _postgres
    _postgres.drop_databases()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Provides the address of an empty database, or None for the file in the data folder."""
    return request.getfixturevalue("cluster")() if request.param == "postgresql" else None


@pytest.fixture
def kibitz_command(tmp_path):
    """Returns a function that runs the command, with its data in the test's own folder."""

    def run(*arguments, stdin="", home=tmp_path, **variables):
        words = [*map(str, arguments)]
        if can_fork(variables):
            return run_forked(words, stdin, environment(home, **variables), timeout=120)
        return subprocess.run(
            [*KIBITZ, *words],
            input=stdin,
            env=environment(home, **variables),
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


def pytest_configure():
    """Restores the signals that nohup or a background job ignores, since commands inherit that."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        # This process still outlives its terminal, but a child does not inherit a handler.
        signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_runtest_setup(item):
    if item.get_closest_marker("compiled") and not COMPILED:
        pytest.skip("too slow for the interpreted core")
