"""A stored review that may have come from too short a search is done again when it is opened."""

from time import sleep

import pytest

from kibitz import WHITE, Move
from kibitz.app.games.imports import import_games
from kibitz.coach.evaluator import Evaluation, Evaluator
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.findings import GameAnalysis
from kibitz.engine import Engine

pytestmark = pytest.mark.compiled

# White can mate with Rxa8, and is mated instead.
GAME = b'[FEN "r5k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1"]\n\n1. Qb7 Rxa1+ 2. Qb1 Rxb1# 0-1'


@pytest.fixture
def game(home, monkeypatch):
    monkeypatch.setenv("KIBITZ_ENGINE", "builtin")
    return home.games.get(import_games(home.games, "ann", GAME).added[0])


def save_as_released(home, game, analysis):
    """Version 0.1.0 did not store whether a review was thorough."""
    data = analysis.as_data()
    del data["thorough"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GameAnalysis, "as_data", lambda _: data)
        home.reviews.save("ann", game, analysis)
    home.reviews.choose_sides("ann", game.row.id, [WHITE])


def opened(home, game):
    status = home.reviews.start("ann", game.row.id)
    while status.progress is not None:
        sleep(0.02)
        status = home.reviews.status("ann", game.row.id)
    return status.review


def own_puzzle(home):
    return home.puzzles.answer("ann", home.puzzles.choose("ann", "mine")).puzzle


def test_a_wrong_review_is_replaced_and_so_is_its_puzzle(home, game):
    analysis = analyse_game(game.state.board, Evaluator(Engine()))
    first = analysis.findings[0]
    analysis.findings[0] = first._replace(
        best=Evaluation(first.best.score, [Move.from_uci("h2h3")])
    )
    save_as_released(home, game, analysis)
    assert own_puzzle(home).solution == ("h2h3",)

    assert opened(home, game).moves[0].best[0].uci() == "a1a8"
    assert own_puzzle(home).solution == ("a1a8",)
    assert home.reviews.start("ann", game.row.id).review  # At once, for it is not done twice.


def test_a_sound_review_stays_the_same_and_its_puzzle_keeps_its_schedule(home, game):
    save_as_released(home, game, analyse_game(game.state.board, Evaluator(Engine())))
    before = home.reviews.status("ann", game.row.id).review
    home.puzzles.answer("ann", own_puzzle(home).id, ["Rxa8"])
    schedule = home.puzzles.store.schedule("ann")
    assert opened(home, game) == before
    assert home.puzzles.store.schedule("ann") == schedule


def test_a_review_with_few_nodes_neither_stays_nor_replaces_a_thorough_one(home, game):
    shallow = analyse_game(game.state.board, Evaluator(Engine()), 1)._replace(
        engine="Kibitz in haste"
    )
    home.reviews.save("ann", game, shallow)
    thorough = opened(home, game)
    assert thorough.engine != shallow.engine
    home.reviews.save("ann", game, shallow)
    assert opened(home, game) == thorough
