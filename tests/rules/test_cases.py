"""Small inputs of the kinds that broke other chess programs."""

import pytest

from kibitz import Board, Move, explain
from kibitz.play.claims import claims
from kibitz.play.decisions import decide, initial_events
from kibitz.play.events import GameSettings
from kibitz.play.requests import Action, PlayerRequest
from kibitz.play.state import GameState
from tests.support import cases


@pytest.mark.parametrize("case", cases("legal"))
def test_legal(case):
    board, move = Board(case["fen"]), Move.from_uci(case["move"])
    assert board.is_legal(move) == (move in board.legal_moves) == case["legal"]
    assert (explain(board, move) is None) == case["legal"]


@pytest.mark.parametrize("case", cases("outcome"))
def test_outcome(case):
    state = GameState.start(GameSettings(fen=case["fen"]))
    state = state.after(initial_events(state))
    for move in case["moves"]:
        state = state.after(decide(state, PlayerRequest(Action.MOVE, state.turn, move), 0))
    board, outcome = state.board, state.board.outcome()
    assert (outcome and outcome.termination.name.lower()) == case["over"]
    assert (state.ended and state.ended.kind) == case["over"]
    expected = (case["claim_threefold"], case["claim_fifty"])
    offered = {claim.kind for claim in claims(state)}
    assert ("threefold_repetition" in offered, "fifty_moves" in offered) == expected
    if not outcome:
        assert (board.can_claim_threefold_repetition(), board.can_claim_fifty_moves()) == expected


@pytest.mark.parametrize("case", cases("fen"))
def test_fen(case):
    if case["fen"] is None:
        with pytest.raises(ValueError, match=r"king|pawn|check|Rank|side to move"):
            Board(case["text"])
    else:
        assert Board(case["text"]).fen() == case["fen"]


@pytest.mark.parametrize("case", cases("move_text"))
def test_move_text(case):
    board = Board(case["fen"])
    if case["uci"] is None:
        with pytest.raises(ValueError, match="Say which"):
            board.parse_move(case["text"])
    else:
        assert board.parse_move(case["text"]).uci() == case["uci"]
