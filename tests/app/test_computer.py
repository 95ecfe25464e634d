"""The computer as an opponent, and the coach's help during a game."""

import pytest

from kibitz import BLACK, D8, H4, WHITE
from kibitz.app.errors import NotAllowedError, NotYourSeatError
from kibitz.app.games import assistance, computer, rematches
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.play.requests import Action, PlayerRequest
from tests.play.refusals import refused

QUEEN_UP = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 20"


def act(services, game, action, side=WHITE):
    return services.games.act(
        "ann", game.row.id, PlayerRequest(Action(action), side), game.state.version
    )


def let_computer_act(services, game):
    assert computer.must_act(game.state)
    return computer.submit(
        services.games, game, computer.plan(game.state, services.games.now()).request
    )


def test_the_player_cannot_move_for_the_computer(services, play):
    game = services.games.start("ann", make_settings(BLACK, level=1))
    with pytest.raises(NotYourSeatError):
        play(game, "e4")
    assert not computer.must_act(let_computer_act(services, game).state)


def test_a_reply_to_a_move_that_was_taken_back_does_not_land(services, play):
    thinking = play(services.games.start("ann", make_settings(level=1)), "e4")
    play(act(services, thinking, "take_back"), "d4")
    with pytest.raises(NotAllowedError):
        let_computer_act(services, thinking)


@pytest.mark.parametrize(("color", "agrees"), [(WHITE, True), (BLACK, False)])
def test_it_takes_a_draw_when_it_is_losing_and_not_when_it_is_winning(services, color, agrees):
    game = services.games.start("ann", make_settings(color, level=5, fen=QUEEN_UP))
    state = let_computer_act(services, act(services, game, "offer_draw", color)).state
    assert (state.ended is not None, state.draw_offer) == (agrees, None)


def test_a_rematch_changes_colours_and_the_odds_follow_the_players(services):
    game = services.games.start("ann", make_settings(level=3, clock=TimeControl(600, 0, 60)))
    again = rematches.ask(services.games, "ann", game.row.id).row
    assert (again.seats_of("ann"), again.settings.black_time) == ([BLACK], 600_000)


@pytest.mark.parametrize("going_on", ["resume", "take_back"])
def test_the_coach_holds_the_computer_back_until_the_player_has_chosen(services, play, going_on):
    fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
    game = play(services.games.start("ann", make_settings(level=9, fen=fen)), "g4", coached=True)
    assert (game.state.warning.reply, game.state.warning.mate_in) == ("d8h4", 1)
    assert (D8, H4) in assistance.warning(game.state).arrows
    assert not computer.must_act(game.state)
    state = act(services, game, going_on).state
    assert (state.warning, computer.must_act(state)) == (None, going_on == "resume")


def test_there_are_no_hints_between_people(services):
    with refused("game-no-hints"):
        assistance.hints(services.games.start("ann").state)
