"""A player's side in imported games, the marks in their list, and the queue of reviews."""

import shutil
from datetime import timedelta
from functools import cache
from time import monotonic, sleep

import pytest
import sqlalchemy as sa

from kibitz import BLACK, WHITE
from kibitz.app.games.imports import import_games
from kibitz.app.games.service import Search
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import analyse_game
from kibitz.engine import Engine
from kibitz.store.coach_tables import imported_games, studies
from kibitz.store.review_queue import ReviewQueueStore
from tests.chess_sites import game_text
from tests.support import ROOT, after

pytestmark = pytest.mark.compiled


@cache
def analysis():
    found = analyse_game(after("f3 e5 g4 Qh4"), EngineEvaluator(Engine()), 5000)
    return found._replace(thorough=True)


def imported(services, *texts, player="ann"):
    return import_games(services.games, player, "".join(texts).encode()).added


def review(services, *game_ids):
    for game_id in game_ids:
        services.reviews.save("ann", services.games.get(game_id), analysis())


def sides(services, game_ids):
    marks = services.reviews.marks("ann", game_ids)
    return [marks[game_id].side for game_id in game_ids]


def drained(services):
    services.review_queue.start()
    deadline = monotonic() + 200
    while (progress := services.review_queue.progress("ann")).waiting and monotonic() < deadline:
        sleep(0.02)
    return progress


def test_the_side_is_found_from_the_nickname_and_from_one_choice(services):
    services.players.rename("ann", "Ann")
    pairs = [("Bo", "ANN"), ("a99", "Bo"), ("Cy", "a99"), ("a99", "Ann"), ("?", "?")]
    games = imported(services, *(game_text(*pair) for pair in pairs))
    assert sides(services, games) == [BLACK, None, None, BLACK, None]
    review(services, *games[:3])
    assert services.reviews.status("ann", games[0]).sides == [BLACK]

    services.reviews.choose_sides("ann", games[2], [BLACK])
    assert sides(services, games) == [BLACK, WHITE, BLACK, BLACK, None]
    services.review_queue.add_unstudied("ann")
    assert drained(services).done == 1
    assert services.puzzles.next_of_game("ann", games[1]) == f"{games[1]}-2"

    services.reviews.choose_sides("ann", games[2], [])  # That was not the player after all.
    assert sides(services, games) == [BLACK, None, None, BLACK, None]
    assert services.puzzles.next_of_game("ann", games[1]) is None


def test_the_queue_names_its_games_whose_side_is_not_known(services):
    games = imported(
        services, game_text("a99", "Bo"), game_text("Cy", "a99"), game_text("Di", "Cy")
    )
    review(services, *games)
    services.review_queue.add("ann", games)
    drained(services)
    assert services.review_queue.without_side("ann") == games
    assert services.review_queue.without_side("bo") == []
    services.reviews.choose_sides("ann", games[0], [WHITE])
    assert services.review_queue.without_side("ann") == games[2:]
    services.reviews.choose_sides("ann", games[2], [])
    assert services.review_queue.without_side("ann") == []


def test_the_history_follows_the_dates_of_the_games(services):
    services.players.rename("ann", "Ann")
    dates = ["2024.03.01", "2021.07.??", "2024.02.28"]
    games = [imported(services, game_text("Ann", "Bo", date))[0] for date in dates]
    review(services, *games)
    history = services.reviews.history("ann", 2)
    assert [(game.game_id, game.blunders) for game in history] == [(games[2], 1), (games[0], 1)]
    assert history[0].played_at.isoformat() == "2024-02-28T12:00:00+00:00"


def test_the_list_is_filtered_by_result_and_by_review(services, play):
    services.players.rename("ann", "Ann")
    lost, won, drawn, anybodys, open_ended = imported(
        services,
        game_text("Ann", "Bo"),
        game_text("Bo", "Ann"),
        game_text("Ann", "Bo", moves="1. e4 1/2-1/2"),
        game_text("Bo", "Cy"),
        game_text("Ann", "Bo", moves="1. e4 *"),
    )
    play(services.games.start("ann"), "e4")
    review(services, lost)

    def found(**search):
        return {row.id for row in services.games.page("ann", Search(**search))[0]}

    assert [found(outcome=it) for it in ("won", "lost", "drawn")] == [{won}, {lost}, {drawn}]
    assert found(reviewed=True) == {lost}
    assert found(reviewed=False) == {won, drawn, anybodys, open_ended}
    assert services.reviews.marks("ann", [lost]) == {lost: (WHITE, "lost", "done", 1)}


def test_players_take_turns_in_the_queue_and_a_claim_runs_out(services):
    store, now = ReviewQueueStore(services.database), services.games.utc_now()
    own = imported(services, game_text("A", "B"), game_text("A", "C"), game_text("A", "D"))
    [other] = imported(services, game_text("A", "B"), player="bo")
    store.add("ann", own, limit=2)
    store.add("bo", [other], limit=2)
    until = now + timedelta(seconds=20)
    claims = [store.claim(None, now, until) for _ in range(4)]
    assert claims == [("ann", own[0]), ("bo", other), ("ann", own[1]), None]
    assert store.claim("bo", until + timedelta(seconds=1), until) == ("bo", other)
    store.clear("bo")
    assert not store.renew(claims[1], 0.5, until)
    services.games.delete("ann", own[0])
    assert store.progress("ann").waiting == 1


def test_the_queue_outlasts_a_restart_and_goes_on_past_a_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("KIBITZ_ENGINE", "builtin")
    with Services(tmp_path) as services:
        services.players.rename("ann", "Ann")
        empty, short = imported(services, game_text("A", "B", moves="*"), game_text("Ann", "Bo"))
        services.review_queue.add("ann", [empty, short])
    with Services(tmp_path) as services:
        assert drained(services) == (0, 1, 1, 1.0)
        assert services.puzzles.stats("ann").due == 1


def test_any_review_can_be_done_again_and_stays_if_that_fails(tmp_path, monkeypatch):
    def finished():
        status = services.reviews.start("ann", game, again=True)
        while status.progress is not None:
            sleep(0.02)
            status = services.reviews.status("ann", game)
        return status

    with Services(tmp_path) as services:
        [game] = imported(services, game_text("Ann", "Bo"))
        services.reviews.save("ann", services.games.get(game), analysis()._replace(engine="Old"))
        monkeypatch.setenv("KIBITZ_ENGINE", str(tmp_path / "nowhere"))
        status = finished()
        assert (status.review.engine, status.problem.key) == ("Old", "evaluator-failed")
        assert services.reviews.start("ann", game).problem is None
        monkeypatch.setenv("KIBITZ_ENGINE", "builtin")
        assert finished().review.engine.startswith("Kibitz")


def test_the_first_releases_games_are_described_and_their_blunders_counted(tmp_path):
    shutil.copyfile(ROOT / "tests/release/databases/0.1.0.db", tmp_path / DATABASE_NAME)
    with Services(tmp_path) as services, services.database.reading() as connection:
        assert connection.scalars(sa.select(studies.c.blunders)).all() == [2]  # White's, of four.
        assert connection.scalars(sa.select(imported_games.c.played_at)).all() == [None] * 3
