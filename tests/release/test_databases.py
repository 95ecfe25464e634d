"""What each release has written opens whole in this one. Those files are never changed."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from kibitz import BLACK, WHITE
from kibitz.app.games import computer
from kibitz.app.games.imports import import_games
from kibitz.app.games.records import as_pgn
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import MoveSubmission, Search
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.play.requests import Action, PlayerRequest
from tests.conftest import serving
from tools.write_release_database import FOLDER, PGN, Player, belongings

A_YEAR = 365 * 24 * 3600


@pytest.fixture(params=sorted(FOLDER.glob("*.db")), ids=lambda path: path.stem)
def release(request, tmp_path):
    """Copies a release's database into the test's folder, and returns what was noted of it."""
    shutil.copyfile(request.param, tmp_path / DATABASE_NAME)
    return json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def services(release, tmp_path):
    """Opens the release's database as of a year after it was written."""
    with Services(tmp_path, lambda: (release["written"] + A_YEAR) * 1000) as opened:
        opened.friends_clock_monitor.tick()
        yield opened


@pytest.fixture
def ids(release):
    return {name: player["has"]["me"]["id"] for name, player in release["players"].items()}


def games_of(services, player, **search):
    return [
        services.games.get(row.id)
        for row in services.games.page(player, Search(**search), limit=99)[0]
    ]


def test_the_first_releases_database_is_kept():
    assert (FOLDER / "0.1.0.db").is_file()


def test_no_row_is_lost_in_opening(release, tmp_path):
    def rows():
        with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as database:
            kept = "players games events codes progress slips reviews studies cards puzzles tries"
            return [
                database.execute(f"SELECT count(*) FROM {it}").fetchone() for it in kept.split()
            ]

    before = rows()
    with Services(tmp_path):
        assert rows() == before


def test_each_players_cookie_still_finds_all_that_they_had(release, tmp_path):
    with serving(tmp_path) as server:
        for noted in release["players"].values():
            # The owner's key of the first release was revoked, so the owner needs a fresh link.
            is_owner = noted["has"]["me"]["is_owner"]
            with Player(server.url, None if is_owner else noted["cookies"]) as player:
                if is_owner:
                    player.get(server.printed_link)
                assert belongings(player) == noted["has"]


def test_the_terminal_is_still_the_owner(services, ids):
    assert services.players.owner == ids["Owner"]


def test_a_clock_that_was_running_has_not_been_charged_for_the_year(services, ids):
    [game] = games_of(services, ids["Ann"], finished=False)
    assert game.state.deadline > services.games.now() + 3_500_000
    accept = PlayerRequest(Action.ACCEPT_DRAW, BLACK)
    ended = services.games.act(ids["Ann"], game.row.id, accept, game.state.version).state.ended
    assert ended.kind == "agreement"


def test_every_unfinished_game_goes_on(services, ids):
    games = {g.row.id: g for p in ids.values() for g in games_of(services, p, finished=False)}
    assert {game.row.settings.opponent for game in games.values()} == {
        "same_screen",
        "friend",
        "computer",
    }
    for game in games.values():
        if game.state.waiting:
            game = services.friends.join(ids["Ann"], game.row.id)
            assert game.row.players[WHITE] == ids["Ann"]
        if game.state.warning:
            resume = PlayerRequest(Action.RESUME, WHITE)
            game = services.games.act(ids["Owner"], game.row.id, resume, game.state.version)
            plan = computer.plan(game.state, services.games.now())
            game = computer.submit(services.games, game, plan.request)
        state = game.state
        attempt = MoveSubmission(state.board.legal_moves[0].uci(), state.ply)
        moved = services.games.move(game.row.players[state.turn], game.row.id, attempt)
        assert (moved.state.ply, moved.state.paused) == (state.ply + 1, False)


def test_an_imported_game_is_found_has_its_notes_and_is_not_imported_twice(services, ids):
    [game] = games_of(services, ids["Owner"], words=parse_search("reti cafe"))
    assert "{ Flexible. [%clk 0:05:00] } 1... d5 $1 ( 1... Nf6 2. c4 )" in as_pgn(game)
    report = import_games(services.games, ids["Owner"], PGN.encode())
    assert (report.added, report.known) == ([], 3)


def test_a_review_is_read_and_its_mistake_tried_again(services, ids):
    [game] = games_of(services, ids["Ann"], opponents=["same_screen"])
    assert "3. d3 $4" in services.reviews.as_pgn(ids["Ann"], game.row.id)
    assert services.reviews.retry(ids["Ann"], game.row.id, 4, "Nxh4")[1].good


def test_the_puzzles_keep_their_schedule(services, ids):
    ann, puzzles = ids["Ann"], services.puzzles
    assert puzzles.answer(ann, "club1", ["Rb8"]).progress.solved
    fresh, practised = (puzzles.store.card(ann, name) for name, _ in puzzles.store.schedule(ann))
    assert (fresh.memory, practised.due > fresh.due) == (None, True)
    for card in (fresh, practised):
        assert puzzles.answer(ann, card.puzzle.id, card.puzzle.solution).progress.solved
    due = dict(puzzles.store.schedule(ann))
    # What was remembered for a whole year comes back later than what was first solved today.
    assert services.games.utc_now() < due[fresh.puzzle.id] < due[practised.puzzle.id]
