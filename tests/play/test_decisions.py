"""Which requests a game allows, and the events that they lead to."""

import pytest

from kibitz import BLACK, STARTING_FEN, WHITE, InvalidMoveError
from kibitz.messages import Message
from kibitz.play.claims import claims
from kibitz.play.decisions import decide, initial_events
from kibitz.play.events import Ended, GameSettings, Moved
from kibitz.play.requests import Action, PlayerRequest
from kibitz.play.state import GameState
from kibitz.rules.message_arguments import side_arg
from tests.play.refusals import refused

ONE_SHORT_OF_THREEFOLD = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"


def ask(state, action, side, move=None):
    return state.after(decide(state, PlayerRequest(Action(action), side, move), 0))


def play(moves, state=None, fen=STARTING_FEN):
    state = state or GameState.start(GameSettings(fen=fen))
    for move in moves.split():
        state = ask(state, "move", state.turn, move)
    return state


def test_turns_alternate():
    with refused("game-other-sides-turn", side=side_arg(BLACK)):
        ask(play("e4"), "move", WHITE, "d4")


@pytest.mark.parametrize("text", ["--", "0000", "Z0", "pass"])
def test_a_null_move_is_never_a_move_in_a_game(text):
    with pytest.raises(InvalidMoveError) as caught:
        play(text)
    assert caught.value.refusal.article == "1.2"


def test_deciding_changes_no_earlier_state():
    before = play("e4")
    play("e5 Nf3", before)
    assert (before.ply, before.version) == (1, 1)


def test_a_takeback_restores_the_position_but_is_a_new_version():
    state = ask(play("e4 e5"), "take_back", WHITE)
    assert (state.board, state.version) == (play("e4").board, 3)
    with refused("offer-nothing-to-take-back"):
        ask(play(""), "take_back", WHITE)


@pytest.mark.parametrize("action", Action)
def test_nothing_follows_the_end(action):
    with refused("game-is-over"):
        ask(play("f3 e5 g4 Qh4"), action, WHITE, "a3")


def test_a_game_may_be_over_as_it_is_set_up():
    state = GameState.start(GameSettings(fen="7k/5Q2/6K1/8/8/8/8/8 b"))
    assert initial_events(state) == [Ended("stalemate", None)]


def test_replay_does_not_judge_an_ending_again():
    recorded = GameState.start(GameSettings()).after([Moved("e2e4"), Ended("fifty_moves", None)])
    assert recorded.ended == Ended("fifty_moves", None)
    assert recorded.ending.article == "9.3"


def test_resignation_loses_unless_the_opponent_could_not_mate():
    state = play("", fen="7k/8/8/8/8/8/8/KQ6 w")
    assert ask(state, "resign", BLACK).ended == Ended("resignation", WHITE)
    assert ask(state, "resign", WHITE).ended == Ended("drawn_resignation", None)


def test_agreement_is_an_offer_and_the_other_sides_acceptance_at_any_point():
    offered = ask(play(""), "offer_draw", WHITE)
    assert ask(offered, "accept_draw", BLACK).ended == Ended("agreement", None)
    assert ask(offered, "offer_draw", BLACK).ended == Ended("agreement", None)
    assert ask(offered, "decline_draw", BLACK).draw_offer is None
    with refused("offer-no-draw", side=side_arg(BLACK)):
        ask(offered, "accept_draw", WHITE)


def test_an_offer_outlasts_its_makers_move_and_lapses_with_the_reply_or_a_takeback():
    standing = play("e4", ask(play(""), "offer_draw", WHITE))
    assert standing.draw_offer == WHITE
    assert play("e5", standing).draw_offer is None
    assert ask(standing, "take_back", WHITE).draw_offer is None


@pytest.mark.parametrize("side", [WHITE, BLACK])
def test_either_player_may_claim_a_repetition_that_stands(side):
    state = play(f"{ONE_SHORT_OF_THREEFOLD} Ng8")
    assert claims(state) == [("threefold_repetition", None, Message("claim-repetition"))]
    assert ask(state, "claim_draw", side).ended == Ended("threefold_repetition", None)


def test_a_claim_may_declare_the_move_that_brings_it_about():
    state = play(ONE_SHORT_OF_THREEFOLD)
    (claim,) = claims(state)
    assert claim.move.uci() == "f6g8"
    assert claim.message == Message("claim-repetition-by-move", side=side_arg(BLACK))
    drawn = ask(state, "claim_draw", BLACK, "Ng8")
    assert (drawn.ply, drawn.ended.kind) == (8, "threefold_repetition")


@pytest.mark.parametrize("declared", [None, "e5"])
def test_a_wrong_claim_is_refused(declared):
    with refused("claim-unfounded"):
        ask(play(ONE_SHORT_OF_THREEFOLD), "claim_draw", BLACK, declared)


def test_fifty_moves_are_claimed_by_a_quiet_move_but_a_mate_is_a_mate():
    state = play("", fen="6k1/8/6K1/8/8/8/P7/1R6 w - - 99 120")
    assert not {"a2a3", "b1b8"} & {claim.move.uci() for claim in claims(state)}
    assert ask(state, "claim_draw", WHITE, "Rb2").ended == Ended("fifty_moves", None)
    assert ask(state, "claim_draw", WHITE, "Rb8").ended == Ended("checkmate", WHITE)
