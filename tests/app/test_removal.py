"""The opponent of a player who is removed keeps the game."""

import pytest

from kibitz import BLACK, WHITE
from kibitz.app.errors import NoSuchGameError, NotAllowedError
from kibitz.app.games import labels, rematches
from kibitz.app.games.records import as_pgn
from kibitz.app.games.service import MoveSubmission
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.play.events import Moved


@pytest.fixture
def game(services):
    for player in ("ann", "bob"):
        services.players.rename(player, player.title())
    game = services.games.start("ann", make_settings(clock=TimeControl(60), friend=True))
    services.friends.join("bob", game.row.id)
    services.games.move("ann", game.row.id, MoveSubmission("e4", 0))
    return services.games.move("bob", game.row.id, MoveSubmission("e5", 1))


def test_the_game_ends_without_a_result_or_the_name(services, time, game):
    time.seconds += 0.5
    services.friends_clock_monitor.tick()
    time.seconds += 3600
    services.players.remove("bob")
    [row], _ = services.games.page("ann")
    assert (str(labels.status(row)), row.free_seat) == ("No result: a player was removed", None)
    kept = services.games.get(row.id)
    assert (kept.state.deadline, kept.state.clocks.left[BLACK]) == (None, 60_000)
    assert kept.state.clocks.left[WHITE] == 59_500
    text = " ".join(as_pgn(kept).split())
    assert '[White "Ann"] [Black "?"] [Result "*"]' in text
    assert '[Termination "abandoned"]' in text
    assert "1... e5" in text
    with pytest.raises(NotAllowedError, match="no other player"):
        rematches.ask(services.games, "ann", row.id)


def test_a_move_that_crosses_the_removal_is_not_stored(services, game):
    services.players.remove("bob")
    with pytest.raises(NotAllowedError):
        services.games.append(game, [Moved("g1f3")])
    with pytest.raises(NotAllowedError, match="is over"):
        services.games.move("ann", game.row.id, MoveSubmission("Nf3", 2))


def test_games_that_nobody_else_has_are_deleted(services, game):
    waiting = services.games.start("bob", make_settings(friend=True))
    alone = services.games.start("bob", make_settings(level=1))
    for player in ("bob", "ann"):
        services.players.remove(player)
    for gone in (waiting, alone, game):
        with pytest.raises(NoSuchGameError):
            services.games.get(gone.row.id)
