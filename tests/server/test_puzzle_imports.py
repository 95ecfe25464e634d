"""The owner's import of a file of puzzles, which answers with its progress."""

import json

import httpx
import pytest

from kibitz.messages import Message
from kibitz.pgn.archives import zstd

RATING = 4900  # The server is shared, and no other test is to be set these puzzles.
ROW = "up{},r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,{},75,90,10,fork short,\n"


@pytest.fixture(scope="module")
def owner(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as browser:
        browser.get(server.link)
        yield browser


def progress_lines(browser, body):
    response = browser.post("/api/puzzle-imports", content=body).raise_for_status()
    return [json.loads(line) for line in response.text.splitlines()]


def test_a_file_above_the_usual_limit_is_added_once_and_its_bad_row_is_named(owner, client):
    body = "".join(ROW.format(number, RATING) for number in range(1000)) + ROW.format("bad", "hard")
    *earlier, last = progress_lines(owner, body.encode())
    assert not any(line["finished"] for line in earlier)
    assert (last["added"], last["skipped"], last["finished"], last["failure"]) == (
        1000,
        1,
        True,
        None,
    )
    assert "1001" in last["problems"][0]
    assert client.get("/api/puzzles/up999").json()["rating"] == RATING
    again = progress_lines(owner, zstd.compress(body.encode()))[-1]
    assert (again["added"], again["known"]) == (0, 1000)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", Message("puzzle-file-wrong-kind")),
        (b"1. e4 e5 *", Message("puzzle-file-wrong-kind")),
        (b"PuzzleId,FEN,Moves,Rating\n", Message("puzzle-file-empty")),
        (zstd.compress(ROW.format("cut", RATING).encode())[:-9], Message("file-damaged")),
    ],
    ids=["empty", "pgn", "header", "truncated"],
)
def test_a_file_without_puzzles_ends_with_its_cause(owner, body, cause):
    last = progress_lines(owner, body)[-1]
    assert (last["added"], last["failure"]) == (0, str(cause))


def test_nobody_but_the_owner_may_import(client):
    assert client.post("/api/puzzle-imports", content=ROW.format("x", RATING)).status_code == 403
    assert client.get("/api/puzzles/upx").status_code == 404
