"""A game as JSON text. Each version is worked out once, however many look at it."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache
from pydantic_core import to_json

from kibitz.app.games.service import Game, GameRow
from kibitz.play.events import Milliseconds
from kibitz.rules.move import Move
from kibitz.server import presenters

_REMEMBERED_BYTES = 100_000_000


class _Encoded(NamedTuple):
    version: int
    row: GameRow
    members: bytes
    moves: list[Move]
    history: list[bytes]
    """One for each move, so that the next version need add only its own."""


class Encoder:
    def __init__(self, now: Callable[[], Milliseconds]) -> None:
        self._now = now
        self._known: LRUCache[str, _Encoded] = LRUCache(_REMEMBERED_BYTES, _size)
        self._lock = threading.Lock()

    def is_quick(self, game: Game) -> bool:
        """Whether `encode` has too little to do to be worth another thread."""
        known = self._recall(game)
        is_near = known is not None and abs(game.state.version - known.version) < 3
        return is_near and not game.state.ended

    def encode(self, game: Game, player: str) -> bytes:
        """It follows `schemas.Game`."""
        known = self._recall(game)
        if known is None or (known.version, known.row) != (game.state.version, game.row):
            known = _encode(game, known)
            with self._lock:
                self._known[game.row.id] = known
        viewpoint = to_json(presenters.viewpoint(game, player, self._now()))[1:]
        return b'%b,"history":[%b],%b' % (known.members, b",".join(known.history), viewpoint)

    def _recall(self, game: Game) -> _Encoded | None:
        with self._lock:
            return self._known.get(game.row.id)


def _encode(game: Game, earlier: _Encoded | None) -> _Encoded:
    moves = game.state.board.move_stack
    kept = earlier.history[: _shared_length(earlier.moves, moves)] if earlier else []
    history = kept + [to_json(move) for move in presenters.history(game.state, len(kept))]
    members = to_json(presenters.summary(game.row) | presenters.position(game.state))[:-1]
    return _Encoded(game.state.version, game.row, members, moves, history)


def _shared_length(old: list[Move], new: list[Move]) -> int:
    length = min(len(old), len(new))
    if old[:length] == new[:length]:
        return length
    return next(index for index in range(length) if old[index] != new[index])


def _size(encoded: _Encoded) -> int:
    history = sum(map(len, encoded.history)) + 50 * len(encoded.history)
    return min(len(encoded.members) + history, _REMEMBERED_BYTES)
