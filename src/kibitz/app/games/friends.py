"""Games between two devices: inviting, joining, the lobby, and a player who has left."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from kibitz.app.errors import NoSuchCodeError, NotAllowedError
from kibitz.app.games.service import Game, GameRow, GameService
from kibitz.play.arbiter import desertion, is_flagged
from kibitz.play.events import Event, Joined, Milliseconds
from kibitz.rules.constants import Color
from kibitz.store.invitations import Code, InvitationStore
from kibitz.store.presence import Presence, PresenceStore

__all__ = ["FriendGameService", "Presence"]

CODE_DIGITS = 6
CODE_LASTS = 15 * 60_000
_GONE_WITH_CLOCK, _GONE_WITHOUT = 2 * 60_000, 10 * 60_000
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
        """Pressing Join twice is harmless."""
        game = self._games.get(game_id)
        if (seat := game.row.free_seat) is not None:
            if game.row.seats_of(player):
                raise NotAllowedError("You have a seat already. The other is for your friend.")
            with suppress(NotAllowedError):
                return self._games.append(game, [Joined()], (seat, player))
            game = self._games.get(game_id)
        if game.state.settings.opponent == "friend" and game.row.seats_of(player):
            return game
        if game.state.settings.opponent == "friend" and not game.state.ended:
            raise NotAllowedError(
                "Somebody else joined first, so there is no free seat. You can watch."
            )
        raise NotAllowedError("This game has no free seat, but you can watch it.")

    def invitation(self, player: str, game_id: str) -> tuple[Code, bool]:
        """The game's short code, and whether it is in the lobby."""
        self._waiting(player, game_id)
        now = self._games.now()
        code = self._invitations.code_of(game_id, now, lambda: _new_code(now))
        return code, self._invitations.is_listed(game_id)

    def post(self, player: str, game_id: str, listed: bool) -> None:
        """Puts a challenge in the lobby, or takes it out."""
        self._waiting(player, game_id)
        others = [row for row in self.challenges_of(player) if row.id != game_id]
        if listed and len(others) >= MAX_CHALLENGES:
            raise NotAllowedError(f"You have {MAX_CHALLENGES} open challenges. Withdraw one first.")
        self._invitations.set_listed(game_id, listed)

    def challenges_of(self, player: str) -> list[GameRow]:
        return self._invitations.challenges_of(player, MAX_CHALLENGES)

    def find(self, typed: str) -> str:
        """The id of the game with this code."""
        digits = "".join(str(int(sign)) for sign in typed if sign.isdecimal())
        game_id = self._invitations.game_of(digits, self._games.now())
        game = None if game_id is None else self._games.get(game_id)
        if game is None or game.state.ended:
            raise NoSuchCodeError("No game is waiting under that code. Check it with your friend.")
        if not game.state.waiting:
            raise NoSuchCodeError("The seat in that game is already taken. Ask for a new code.")
        return game.row.id

    def lobby(self) -> Lobby:
        """A challenge shows only while its maker is there to play it."""
        attended = self._invitations.attended(self._games.reading_time(), _LOBBY_SIZE)
        return Lobby(
            [row for row in attended if row.free_seat is not None],
            [row for row in attended if row.free_seat is None],
        )

    def claim(self, player: str, game_id: str) -> Game:
        def judge(game: Game, now: Milliseconds) -> list[Event]:
            side = game.row.seats_of(player)[0]
            due = claim_time(game, side, self.presence.read([game_id], now)[game_id])
            if due is None or due > now or is_flagged(game.state, now):
                raise NotAllowedError(
                    "You can claim the game only when the other player has long been gone."
                )
            return [desertion(game.state.board, not side, now)]

        return self._games.decide(player, game_id, judge)

    def _waiting(self, player: str, game_id: str) -> None:
        if not self._games.seated(player, game_id).state.waiting:
            raise NotAllowedError("This game is not waiting for anybody.")


def claim_time(game: Game, side: Color, presence: Presence) -> Milliseconds | None:
    """When this side may claim the game, if it goes on waiting for an opponent who has left.

    Only time spent waiting at the board counts, so a server's outage gives nobody a claim.
    """
    state, own, other = game.state, presence[side], presence[not side]
    if state.settings.opponent != "friend" or state.ended or state.ply < 2 or state.turn == side:
        return None
    if other.here or not own.here:
        return None
    since = max(own.since, other.since, state.turn_began)
    return since + (_GONE_WITH_CLOCK if state.clocks else _GONE_WITHOUT)


def _new_code(now: Milliseconds) -> Code:
    return Code(f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}", now + CODE_LASTS)
