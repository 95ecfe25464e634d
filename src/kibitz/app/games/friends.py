"""Games between two devices: invitations, joining, the lobby, and claiming an abandoned game."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from kibitz.app.errors import NoSuchCodeError, NotAllowedError
from kibitz.app.games.service import Game, GameRow, GameService
from kibitz.messages import Message
from kibitz.play.endings import desertion, is_flagged
from kibitz.play.events import Event, Joined, Milliseconds
from kibitz.rules.constants import Color
from kibitz.store.invitations import InvitationStore, JoinCode
from kibitz.store.presence import Presence, PresenceStore

__all__ = ["FriendGameService", "Presence"]

_CODE_DIGITS = 6
_CODE_LIFETIME_MS = 15 * 60_000
_ABANDONED_TIMED_MS, _ABANDONED_UNTIMED_MS = 2 * 60_000, 10 * 60_000
MAX_CHALLENGES = 5  # Each keeps a socket open in every one of its maker's tabs.
_LOBBY_SIZE = 200


class Lobby(NamedTuple):
    challenges: list[GameRow]
    playing: list[GameRow]


class FriendGameService:
    def __init__(
        self, games: GameService, invitations: InvitationStore, presence: PresenceStore
    ) -> None:
        self._games, self._invitations, self.presence = games, invitations, presence

    def join(self, player: str, game_id: str) -> Game:
        """Gives the player the free seat. Joining twice is harmless."""
        game = self._games.get(game_id)
        if (seat := game.row.free_seat) is not None:
            if game.row.seats_of(player):
                raise NotAllowedError(Message("friend-already-seated"))
            with suppress(NotAllowedError):
                return self._games.append(game, [Joined()], (seat, player))
            game = self._games.get(game_id)
        if game.state.settings.policy.between_devices and game.row.seats_of(player):
            return game
        if game.state.settings.policy.between_devices and not game.state.ended:
            raise NotAllowedError(Message("friend-joined-too-late"))
        raise NotAllowedError(Message("friend-no-free-seat"))

    def invitation(self, player: str, game_id: str) -> tuple[JoinCode, bool]:
        """Returns the game's short code, and whether the game is listed in the lobby."""
        self._require_waiting(player, game_id)
        now = self._games.now()
        code = self._invitations.code_of(game_id, now, lambda: _new_code(now))
        return code, self._invitations.is_listed(game_id)

    def set_listed(self, player: str, game_id: str, listed: bool) -> None:
        """Puts a challenge in the lobby, or takes it out."""
        self._require_waiting(player, game_id)
        others = [row for row in self.challenges_of(player) if row.id != game_id]
        if listed and len(others) >= MAX_CHALLENGES:
            raise NotAllowedError(Message("friend-too-many-challenges", count=MAX_CHALLENGES))
        self._invitations.set_listed(game_id, listed)

    def challenges_of(self, player: str) -> list[GameRow]:
        return self._invitations.challenges_of(player, MAX_CHALLENGES)

    def find_by_code(self, typed: str) -> str:
        """Returns the id of the waiting game with this code. Only the digits typed count."""
        digits = "".join(str(int(char)) for char in typed if char.isdecimal())
        game_id = self._invitations.game_of(digits, self._games.now())
        game = None if game_id is None else self._games.get(game_id)
        if game is None or game.state.ended:
            raise NoSuchCodeError(Message("friend-unknown-code"))
        if not game.state.waiting:
            raise NoSuchCodeError(Message("friend-code-already-used"))
        return game.row.id

    def lobby(self) -> Lobby:
        """Returns the listed games that one of their players has open."""
        games = self._invitations.lobby_games(self._games.now_for_display(), _LOBBY_SIZE)
        return Lobby(
            [row for row in games if row.free_seat is not None],
            [row for row in games if row.free_seat is None],
        )

    def claim_abandoned(self, player: str, game_id: str) -> Game:
        """Ends a game whose other player has been gone for long enough."""

        def decide(game: Game, now: Milliseconds) -> list[Event]:
            side = game.row.seats_of(player)[0]
            due = claim_time(game, side, self.presence.read([game_id], now)[game_id])
            if due is None or due > now or is_flagged(game.state, now):
                raise NotAllowedError(Message("friend-cannot-claim-yet"))
            return [desertion(game.state.board, not side, now)]

        return self._games.update(player, game_id, decide)

    def _require_waiting(self, player: str, game_id: str) -> None:
        if not self._games.get_as_player(player, game_id).state.waiting:
            raise NotAllowedError(Message("friend-not-waiting"))


def claim_time(game: Game, side: Color, presence: Presence) -> Milliseconds | None:
    """Returns when this side may claim the game, or None unless it waits for an absent opponent.

    Only time spent waiting at the board counts, so a server's outage gives nobody a claim.
    """
    state, own, other = game.state, presence[side], presence[not side]
    if not state.settings.policy.between_devices or state.ended or state.ply < 2:
        return None
    if state.turn == side or other.here or not own.here:
        return None
    since = max(own.since, other.since, state.turn_began)
    return since + (_ABANDONED_TIMED_MS if state.clocks else _ABANDONED_UNTIMED_MS)


def _new_code(now: Milliseconds) -> JoinCode:
    return JoinCode(
        f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}", now + _CODE_LIFETIME_MS
    )
