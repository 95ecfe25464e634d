"""Another game on the same terms. Between friends, both must want it."""

from contextlib import suppress
from dataclasses import replace

from kibitz.app.errors import NotAllowedError
from kibitz.app.games.service import Game, GameService
from kibitz.play.events import DeclinedRematch, GameSettings, Joined, OfferedRematch, Rematched
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE, Color

_UNMOVED_PAWNS = "/pppppppp/8/8/8/8/PPPPPPPP/"


def ask(games: GameService, player: str, game_id: str) -> Game:
    """The new game, or the old one with the offer while a friend has yet to answer."""
    game = games.seated(player, game_id)
    settings = game.row.settings
    if settings.opponent == "imported":
        raise NotAllowedError("An imported game has no rematch.")
    if settings.opponent != "friend":
        return games.start(player, _next_terms(settings))
    with suppress(NotAllowedError):  # Both may ask in the same instant, and one must try again.
        return _ask_friend(games, player, game)
    return _ask_friend(games, player, games.seated(player, game_id))


def decline(games: GameService, player: str, game_id: str) -> Game:
    """Turns a friend's offer down, or withdraws one's own. Doing so twice is harmless."""
    game = games.seated(player, game_id)
    if game.state.rematch:
        raise NotAllowedError("The rematch has already begun.")
    if game.state.rematch_offer is None:
        return game
    return games.append(game, [DeclinedRematch(game.row.seats_of(player)[0])])


def _ask_friend(games: GameService, player: str, game: Game) -> Game:
    state, players, side = game.state, game.row.players, game.row.seats_of(player)[0]
    if state.rematch:
        return games.get(state.rematch)
    if not state.ended:
        raise NotAllowedError("A rematch can be offered once this game is over.")
    if None in players.values():
        raise NotAllowedError("This game has no other player now, so there can be no rematch.")
    if state.rematch_offer == side:
        return game
    if state.rematch_offer is None:
        if _was_turned_down(state, side):
            raise NotAllowedError("Your friend has declined a rematch, and may still offer one.")
        return games.append(game, [OfferedRematch(side)])
    seats = {WHITE: players[BLACK], BLACK: players[WHITE]}
    again = games.begin(player, _swapped_times(state.settings), seats, Joined())
    try:
        games.append(game, [Rematched(again.row.id)])
    except NotAllowedError:
        games.discard(player, again.row.id)
        raise
    return again


def _was_turned_down(state: GameState, side: Color) -> bool:
    return state.asked[-2:] == (OfferedRematch(side), DeclinedRematch(not side))


def _next_terms(settings: GameSettings) -> GameSettings:
    """Against the computer the colours change, unless the game was from a chosen position."""
    settings = replace(settings, white_name=None, black_name=None)
    if settings.computer is None or _UNMOVED_PAWNS not in settings.fen:
        return settings
    return replace(_swapped_times(settings), computer=not settings.computer)


def _swapped_times(settings: GameSettings) -> GameSettings:
    """Time odds follow the players when they change colours."""
    return replace(settings, white_time=settings.black_time, black_time=settings.white_time)
