"""Small games are stored move by move, and belong to their players alone."""

import pytest

from kibitz import BLACK, WHITE
from kibitz.app.errors import NoSuchLessonError, NotAllowedError, NotYourSeatError
from kibitz.app.small_games import _now
from kibitz.rules.errors import MoveError
from kibitz.store.player_merge import merge_player
from kibitz.store.player_removal import remove_player
from kibitz.store.small_games import KEPT_PER_PLAYER

WON_BY_WHITE = "e4 d5 exd5"


@pytest.fixture
def games(services):
    return services.small_games


def move(games, player, game, text):
    return games.move(player, game.row.id, text, games.read(player, game.row.id).row.version)


def between_friends(games, moves=""):
    game = games.start("ann", "first-capture", "friend")
    games.join("bob", game.row.id)
    for ply, text in enumerate(moves.split()):
        game = move(games, ("ann", "bob")[ply % 2], game, text)
    return game


def test_the_computer_answers_and_a_takeback_undoes_both_moves(games):
    game = games.start("ann", "pawns", "computer", BLACK)
    assert (len(game.board.move_stack), game.plies_to_take_back) == (1, 0)
    game = move(games, "ann", game, "h6")
    assert [it.row for it in games.unfinished("ann")] == [game.row]
    assert (len(game.board.move_stack), game.may_move) == (3, True)
    assert len(games.take_back("ann", game.row.id, game.row.version).board.move_stack) == 1


def test_a_repeated_or_illegal_move_changes_nothing(games):
    game = games.start("ann", "pawns", "same_screen")
    for text in "e4", "e5":
        assert games.move("ann", game.row.id, text, 0).row.moves == "e2e4"
    with pytest.raises(MoveError):
        move(games, "ann", game, "e7e4")
    assert games.read("ann", game.row.id).row.moves == "e2e4"


def test_only_the_first_friend_with_the_link_gets_the_seat(games):
    game = games.start("ann", "pawns", "friend")
    with pytest.raises(NotAllowedError):
        move(games, "ann", game, "e4")
    with pytest.raises(NotYourSeatError):
        move(games, "bob", game, "e4")
    assert games.join("ann", game.row.id).awaits_friend
    assert games.join("bob", game.row.id).seats == [BLACK]
    with pytest.raises(NotAllowedError):
        move(games, "bob", game, "e4")
    for game_id in game.row.id, games.start("ann", "pawns", "computer").row.id, "no\0such":
        with pytest.raises(NoSuchLessonError):
            games.join("eve", game_id)


def test_friends_cannot_take_back_and_get_one_rematch_with_sides_swapped(games):
    game = between_friends(games, WON_BY_WHITE)
    assert game.ending.winner == WHITE
    with pytest.raises(NotAllowedError):
        games.take_back("ann", game.row.id, game.row.version)
    bobs, anns = (games.play_again(player, game.row.id) for player in ("bob", "ann"))
    assert (bobs.row.id, bobs.seats, anns.seats) == (anns.row.id, [WHITE], [BLACK])


def test_only_a_players_latest_games_are_kept(games):
    ids = [games.start("ann", "rook", "same_screen").row.id for _ in range(KEPT_PER_PLAYER + 1)]
    assert games.read("ann", ids[1]).seats
    with pytest.raises(NoSuchLessonError):
        games.read("ann", ids[0])


def test_a_seat_follows_a_merge_and_goes_with_a_removal(services, games):
    game = between_friends(games, "e4")
    assert merge_player(services.database, "bob", "cat", _now())
    assert move(games, "cat", game, "e5").row.moves == "e2e4 e7e5"
    remove_player(services.database, "cat")
    assert games.unfinished("ann") == []
