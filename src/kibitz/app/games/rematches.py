"""Starts another game with the same settings. Between friends, both must agree to it."""

from contextlib import suppress
from dataclasses import replace

from kibitz.app.errors import NotAllowedError
from kibitz.app.games.characters import at_level
from kibitz.app.games.odds import odds_of
from kibitz.app.games.service import Game, GameService
from kibitz.messages import Message
from kibitz.play.events import DeclinedRematch, GameSettings, Joined, OfferedRematch, Rematched
from kibitz.play.state import GameState
from kibitz.rules.constants import BLACK, WHITE, Color

_UNMOVED_PAWNS = "/pppppppp/8/8/8/8/PPPPPPPP/"


def ask(games: GameService, player: str, game_id: str) -> Game:
    """Returns the new game, or the old one with the offer while a friend has yet to answer."""
    game = games.get_as_player(player, game_id)
    settings = game.row.settings
    if not settings.policy.rematch:
        raise NotAllowedError(Message("rematch-not-for-imported"))
    if not settings.policy.needs_consent:
        return games.start(player, _next_settings(settings))
    with suppress(NotAllowedError):  # Both may ask in the same instant, and one must try again.
        return _ask_friend(games, player, game)
    return _ask_friend(games, player, games.get_as_player(player, game_id))


def decline(games: GameService, player: str, game_id: str) -> Game:
    """Declines a friend's offer, or withdraws one's own. Doing so twice is harmless."""
    game = games.get_as_player(player, game_id)
    if game.state.rematch:
        raise NotAllowedError(Message("rematch-already-begun"))
    if game.state.rematch_offer is None:
        return game
    return games.append(game, [DeclinedRematch(game.row.seats_of(player)[0])])


def _ask_friend(games: GameService, player: str, game: Game) -> Game:
    state, players, side = game.state, game.row.players, game.row.seats_of(player)[0]
    if state.rematch:
        return games.get(state.rematch)
    if not state.ended:
        raise NotAllowedError(Message("rematch-game-not-over"))
    if None in players.values():
        raise NotAllowedError(Message("rematch-no-opponent"))
    if state.rematch_offer == side:
        return game
    if state.rematch_offer is None:
        if _was_declined(state, side):
            raise NotAllowedError(Message("rematch-was-declined"))
        return games.append(game, [OfferedRematch(side)])
    seats = {WHITE: players[BLACK], BLACK: players[WHITE]}
    rematch = games.create(player, _swapped_odds(state.settings), seats, Joined())
    try:
        games.append(game, [Rematched(rematch.row.id)])
    except NotAllowedError:
        games.store.leave(player, rematch.row.id)
        raise
    return rematch


def _was_declined(state: GameState, side: Color) -> bool:
    return state.offer_events[-2:] == (OfferedRematch(side), DeclinedRematch(not side))


def _next_settings(settings: GameSettings) -> GameSettings:
    """Returns a rematch's settings. The computer changes sides, unless the position was set up."""
    settings = replace(settings, white_name=None, black_name=None)
    if settings.level and not settings.character:
        settings = replace(settings, character=at_level(settings.level).id)
    if settings.computer is None or _UNMOVED_PAWNS not in settings.fen:
        return settings
    return replace(_swapped_odds(settings), computer=not settings.computer)


def _swapped_odds(settings: GameSettings) -> GameSettings:
    """Lets odds in time and in material follow the players when they change colours."""
    if odds := odds_of(settings.fen):
        settings = replace(settings, fen=odds._replace(giver=not odds.giver).fen)
    return replace(settings, white_time=settings.black_time, black_time=settings.white_time)
