"""Fetching games, from a stand-in for both sites."""

import socket
import threading
from urllib.parse import parse_qs, urlsplit

import pytest

from kibitz import BLACK, WHITE, __version__
from kibitz.app.games.imports import import_games
from kibitz.app.services import Services
from kibitz.app.sites import connection
from kibitz.app.sites.catalog import SITES
from kibitz.messages import MessageError
from tests.chess_sites import chess_com_game, lichess_game, standing_in


@pytest.fixture
def site(monkeypatch):
    with standing_in() as stand_in:
        for name, value in stand_in.variables.items():
            monkeypatch.setenv(name, value)
        yield stand_in


@pytest.fixture(scope="module")
def fetching(tmp_path_factory):
    """For the tests that store nothing."""
    with Services(tmp_path_factory.mktemp("home")) as services:
        yield services.fetching


def failure(fetching, site_id, name="ann"):
    with pytest.raises(MessageError) as raised:
        fetching.download(site_id, name)
    return raised.value.message


def test_no_test_reaches_a_site_unless_it_has_a_stand_in(fetching):
    assert fetching.accounts("ann") == {}
    assert [site.address for site in SITES.values()] == [None, None]
    assert failure(fetching, "lichess").key == "fetch-turned-off"


def test_games_from_lichess_arrive_once_with_their_side_and_wait_for_review(services, site):
    games = [
        lichess_game("a", "Bo", "Ann_1"),
        lichess_game("b", "Ann_1", "Bo", variant="atomic"),
        lichess_game("c", "Ann_1", "Bo", status="aborted"),
        lichess_game("d", "Ann_1", "Bo"),
        lichess_game("e", "Ann_1", "Cy"),
    ]
    site.add_lichess_account("ann_1", games)
    import_games(services.games, "ann", games[4]["pgn"].replace("e5", "e5 {Mine}").encode())

    def fetch():
        return services.fetching.add("ann", services.fetching.download("lichess", " @ann_1 ", 7))

    first = fetch()
    marks = services.reviews.marks("ann", first.added)
    assert [marks[game][:3] for game in first.added] == [
        (BLACK, "won", "queued"),
        (WHITE, "lost", "queued"),
    ]
    path, headers = site.requests[-1]
    assert parse_qs(urlsplit(path).query)["max"] == ["7"]
    assert headers["Accept"] == "application/x-ndjson"
    assert headers["User-Agent"] == f"Kibitz/{__version__} (username: ann_1)"

    games[0] = lichess_game("a", "Bo", "Ann_1", WhiteTitle="FM")
    site.add_lichess_account("ann_1", games)
    second = fetch()
    assert (first.known, second.added, second.known) == (1, [], 3)
    assert services.fetching.accounts("ann") == {"lichess": "ann_1", "chess.com": None}
    assert services.fetching.accounts("bo")["lichess"] is None


def test_chess_com_is_read_month_by_month_until_there_are_enough_games(fetching, site):
    def month(*numbers):
        return [chess_com_game(number, "Ann", "Bo") for number in numbers]

    bughouse = chess_com_game(9, "Ann", "Bo", rules="bughouse")
    months = {"2023/11": month(1), "2023/12": month(2, 3), "2024/02": [*month(4, 5), bughouse]}
    site.add_chess_com_account("ann", months)
    games = fetching.download("chess.com", "Ann", 3).games
    assert games == [game["pgn"] for game in month(5, 4, 3)]
    assert [path[-7:] for path in site.paths[2:]] == ["2024/02", "2023/12"]


@pytest.mark.parametrize("name", ["", "a", "../me", "a/b", "a?max=1", "a#", "a b", "a\nb", "änn"])
def test_a_name_that_could_change_the_address_is_not_sent(fetching, site, name):
    assert failure(fetching, "lichess", name).key == "fetch-bad-name"
    assert site.requests == []


@pytest.mark.parametrize(
    ("site_id", "path", "page", "key"),
    [
        ("lichess", "/api/user/ann", None, "fetch-unknown-account"),
        ("lichess", "/api/user/ann", {"id": "ann", "disabled": True}, "fetch-closed-account"),
        ("lichess", "/api/user/ann", b"<html>Sign in</html>", "fetch-unexpected"),
        ("lichess", "/api/games/user/ann", b"\n", "fetch-no-games"),
        ("lichess", "/api/games/user/ann", lambda it: it.answer(503), "fetch-refused"),
        (
            "lichess",
            "/api/games/user/ann",
            lambda it: it.answer(200, b"{", {"Content-Length": 9}),
            "fetch-broken-off",
        ),
        ("chess.com", "/pub/player/ann", None, "fetch-unknown-account"),
        ("chess.com", "/pub/player/ann", lambda it: it.answer(410), "fetch-closed-account"),
        ("chess.com", "/pub/player/ann", {"status": "closed:abuse"}, "fetch-closed-account"),
        ("chess.com", "/pub/player/ann/games/2024/01", {"games": 1}, "fetch-unexpected"),
    ],
)
def test_each_failure_names_its_cause(fetching, site, site_id, path, page, key):
    site.add_lichess_account("ann", [])
    site.add_chess_com_account("ann", {"2024/01": []})
    site.pages[path] = page
    assert failure(fetching, site_id).key == key


def test_a_redirect_is_followed_only_within_the_site(fetching, site):
    site.add_lichess_account("ann", [lichess_game("a", "Ann", "Bo")])
    site.pages["/moved"] = site.pages["/api/user/ann"]
    site.pages["/api/user/ann"] = lambda it: it.answer(301, headers={"Location": "/moved"})
    assert len(fetching.download("lichess", "ann").games) == 1
    with standing_in() as other:
        site.pages["/moved"] = lambda it: it.answer(301, headers={"Location": other.url})
        assert failure(fetching, "lichess").key == "fetch-refused"
        assert other.requests == []


def test_a_site_that_asks_for_a_pause_gets_it(tmp_path, site):
    site.pages["/api/user/ann"] = lambda it: it.answer(429, headers={"Retry-After": 90})
    with Services(tmp_path) as services:
        for name in ("ann", "bo"):
            message = failure(services.fetching, "lichess", name)
            assert (message.key, message.arguments["minutes"]) == ("fetch-rate-limited", 2)
        assert len(site.requests) == 1
        assert failure(services.fetching, "chess.com").key == "fetch-unknown-account"


def test_an_answer_is_limited_in_size_and_time(fetching, site, monkeypatch):
    site.add_lichess_account("ann", [lichess_game("a", "Ann", "Bo")] * 20)
    monkeypatch.setattr(connection, "MAX_BYTES", 1000)
    assert failure(fetching, "lichess").key == "fetch-too-large"

    given_up = threading.Event()

    def trickle(request):
        request.answer(200, headers={"Content-Length": 1000})
        while not given_up.wait(0.01):
            request.wfile.write(b"\n")

    site.pages["/api/games/user/ann"] = trickle
    monkeypatch.setattr(connection, "MAX_SECONDS", 0.2)
    try:
        assert failure(fetching, "lichess").key == "fetch-too-slow"
    finally:
        given_up.set()


def test_a_site_that_cannot_be_reached_is_reported(fetching, site, monkeypatch):
    with socket.socket() as deaf:  # It holds a port, and accepts no connection on it.
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv(SITES["lichess"].variable, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert failure(fetching, "lichess").key == "fetch-unreachable"
