"""Imports through a real server: bad files under a memory limit, and a client that goes away."""

import sqlite3
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx
import pytest

from benchmarks import import_memory
from kibitz.app.services import DATABASE_NAME
from tests.conftest import serving

pytestmark = pytest.mark.compiled


def wait_until(is_true):
    deadline = time.monotonic() + 60
    while not is_true():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="limits and reads another process's memory")
def test_bad_files_are_refused_within_a_memory_limit(tmp_path):
    refusals = {
        import_memory.bzip2_bomb: "over 20 MB of text",
        import_memory.endless_variations: "Game 1, line 1: This game is too large",
        import_memory.endless_faults: "over 25,000 faults",
        import_memory.zip_with_wrong_offset: "damaged",
        import_memory.xz_with_huge_dictionary: "too much memory",
    }
    with (
        serving(tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        import_memory.limit_address_space(server.process.pid)
        for make, words in refusals.items():
            answer = client.post("/api/imports", content=make())
            assert answer.status_code == 422
            assert words in answer.json()["detail"]
        assert len(client.post("/api/imports", content=b"1. e4 *").json()["added"]) == 1
        assert client.get("/api/games").json()["total"] == 1
        assert import_memory.peak_megabytes(server.process.pid) < 300


def test_closing_the_connection_cancels_an_import(server, client):
    def stored():
        with closing(sqlite3.connect(server.home / DATABASE_NAME)) as database:
            query = "SELECT count(*) FROM games WHERE import_id = ?"
            return database.execute(query, [import_id]).fetchone()[0]

    import_id = "c" * 24
    file = "".join(f'[Round "{number}"]\n\n1. e4 e5 2. Nf3 *\n\n' for number in range(10_000))
    client.get("/api/me")
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request("POST", f"/api/imports?id={import_id}", file, {"Cookie": cookies})
        wait_until(stored)
    wait_until(lambda: not stored())
    assert client.get("/api/imports").json() == {"imports": [], "total": 0}


def test_only_its_own_player_can_undo_an_import(client, stranger):
    report = client.post("/api/imports", content=b"1. e4 *\n1. d4 Ke3 *").json()
    assert report["problems"][0].startswith("Game 2, line 2: ")
    stranger.delete(f"/api/imports/{report['id']}")
    (past,) = client.get("/api/imports").json()["imports"]
    assert (past["id"], past["games"], past["first"]["id"]) == (report["id"], 2, report["added"][0])
    assert client.delete(f"/api/imports/{report['id']}").status_code == 204
    assert client.get(f"/api/games/{report['added'][0]}").status_code == 404


def test_an_import_names_the_older_encoding_that_it_found_and_can_be_told_another(client, stranger):
    file = '[White "Sałęga, Łucja"]\n\n1. d4 d5 *\n'.encode("cp1250")
    found = client.post("/api/imports", content=file).json()
    named = stranger.post("/api/imports?encoding=Windows-1252", content=file).json()
    names = [client.get(f"/api/games/{it['added'][0]}").json()["white"] for it in (found, named)]
    assert names == ["Sałęga, Łucja", "Sałęga, Łucja".encode("cp1250").decode("cp1252")]
    assert (found["encoding"], named["encoding"]) == ("Windows-1250", None)
    assert client.post("/api/imports?encoding=zip", content=file).status_code == 422
