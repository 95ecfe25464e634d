"""A stored review that may have come from too short a search is done again when it is opened."""

from time import sleep

import pytest

from kibitz import WHITE, Move
from kibitz.app.games.imports import import_games
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.findings import GameAnalysis
from kibitz.engine import Engine

pytestmark = pytest.mark.compiled

# White can mate with Rxa8, and is mated instead.
GAME = b'[FEN "r5k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1"]\n\n1. Qb7 Rxa1+ 2. Qb1 Rxb1# 0-1'


@pytest.fixture
def game(services, monkeypatch):
    monkeypatch.setenv("KIBITZ_ENGINE", "builtin")
    return services.games.get(import_games(services.games, "ann", GAME).added[0])


def save_as_released(services, game, analysis):
    """Version 0.1.0 did not store whether a review was thorough."""
    data = analysis.as_data()
    del data["thorough"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GameAnalysis, "as_data", lambda _: data)
        services.reviews.save("ann", game, analysis)
    services.reviews.choose_sides("ann", game.row.id, [WHITE])


def opened(services, game):
    status = services.reviews.start("ann", game.row.id)
    while status.progress is not None:
        sleep(0.02)
        status = services.reviews.status("ann", game.row.id)
    return status.review


def own_puzzle(services):
    return services.puzzles.answer("ann", services.puzzles.choose("ann", "mine")).puzzle


def test_a_wrong_review_is_replaced_and_so_is_its_puzzle(services, game):
    analysis = analyse_game(game.state.board, EngineEvaluator(Engine()))
    first = analysis.findings[0]
    analysis.findings[0] = first._replace(
        best=Evaluation(first.best.score, [Move.from_uci("h2h3")])
    )
    save_as_released(services, game, analysis)
    assert own_puzzle(services).solution == ("h2h3",)

    assert opened(services, game).moves[0].best[0].uci() == "a1a8"
    assert own_puzzle(services).solution == ("a1a8",)
    assert services.reviews.start("ann", game.row.id).review  # At once, for it is not done twice.


def test_a_sound_review_stays_the_same_and_its_puzzle_keeps_its_schedule(services, game):
    save_as_released(services, game, analyse_game(game.state.board, EngineEvaluator(Engine())))
    before = services.reviews.status("ann", game.row.id).review
    services.puzzles.answer("ann", own_puzzle(services).id, ["Rxa8"])
    schedule = services.puzzles.store.schedule("ann")
    assert opened(services, game) == before
    assert services.puzzles.store.schedule("ann") == schedule


def test_a_review_with_few_nodes_neither_stays_nor_replaces_a_thorough_one(services, game):
    shallow = analyse_game(game.state.board, EngineEvaluator(Engine()), 1)._replace(
        engine="Kibitz in haste"
    )
    services.reviews.save("ann", game, shallow)
    thorough = opened(services, game)
    assert thorough.engine != shallow.engine
    services.reviews.save("ann", game, shallow)
    assert opened(services, game) == thorough
