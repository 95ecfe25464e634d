"""Builds the `schemas.Game` that routes and sockets send, in the request's language."""

import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool

from kibitz.app import steps
from kibitz.app.games import assistance, records
from kibitz.app.games.friends import Presence
from kibitz.app.games.service import Game, GameRow
from kibitz.board import Board
from kibitz.messages import current_language, translate
from kibitz.play.claims import Claim, claims
from kibitz.play.decisions import can_abort
from kibitz.play.events import DeclinedRematch, Milliseconds
from kibitz.play.offers import plies_to_take_back
from kibitz.play.state import GameState
from kibitz.reasons.endings import ending_title
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.move import Move
from kibitz.server import schemas
from kibitz.server.presenters import (
    optional_side_name,
    optional_text,
    present_explanation,
    present_frame,
    present_legal_move,
    present_played_move,
    present_summary,
    side_name,
)

_CACHE_BYTES = 200_000_000
_BYTES_PER_MOVE = 1100
_BYTES_PER_GAME = 16_000
_CLOCK_TOLERANCE_MS = 20
# Describing this many new moves takes less time than handing the work to a thread.
_MAX_NEW_VERSIONS_ON_LOOP = 2


class _CachedGame(NamedTuple):
    row: GameRow
    moves: list[Move]
    spectator_view: schemas.Game
    latest_json: dict[str, tuple[Milliseconds, str]]
    """For each of the game's players: when the game was last serialised, and the result."""


class GamePresenter:
    """Presents each version of a game once in each language, however many look at it.

    The next version reuses the history of the last, so a move costs the same however long the
    game is. What differs between viewers is filled into a shallow copy.
    """

    def __init__(self, now: Callable[[], Milliseconds]) -> None:
        self._now = now
        self._cache: LRUCache[tuple[str, str], _CachedGame] = LRUCache(_CACHE_BYTES, _size)
        self._lock = threading.Lock()

    async def json_for(self, game: Game, player: str) -> str:
        """Returns the JSON of the `schemas.Game` that this player sees."""
        cached = await self._cache_entry(game)
        now, latest = self._now(), cached.latest_json.get(player)
        # A mover gets the same game twice in a moment: as the answer, and through the socket.
        if latest and 0 <= now - latest[0] <= _CLOCK_TOLERANCE_MS:
            return latest[1]
        text = _player_view(cached.spectator_view, game, player, now).model_dump_json()
        if player in game.row.players.values() and not game.state.ended:
            cached.latest_json[player] = now, text
        return text

    async def _cache_entry(self, game: Game) -> _CachedGame:
        key = game.row.id, current_language.get()
        with self._lock:
            cached = self._cache.get(key)
        distance = abs(game.state.version - cached.spectator_view.version) if cached else None
        if cached and distance == 0 and cached.row == game.row:
            return cached
        # Explaining an ending may need a search for a mate.
        if distance is None or distance > _MAX_NEW_VERSIONS_ON_LOOP or game.state.ended:
            cached = await run_in_threadpool(_build, game, cached)
        else:
            cached = _build(game, cached)
        with self._lock:
            self._cache[key] = cached
        return cached


def present_presence(presence: Presence, claim_in: Milliseconds | None) -> schemas.PresenceMessage:
    return schemas.PresenceMessage(
        presence=schemas.Presence(
            white=presence[WHITE].here,
            black=presence[BLACK].here,
            claim_in=None if claim_in is None else max(0, claim_in) / 1000,
        )
    )


def _player_view(view: schemas.Game, game: Game, player: str, now: Milliseconds) -> schemas.Game:
    state, seats = game.state, game.row.seats_of(player)
    can_move = state.turn in seats and not (state.ended or state.waiting)
    return view.model_copy(
        update={
            "legal": _legal_moves(state.board) if can_move else [],
            "seats": [side_name(side) for side in seats],
            "can_take_back": any(plies_to_take_back(state, side) for side in seats),
            "clock": _clock(state, now),
        }
    )


def _legal_moves(board: Board) -> list[schemas.LegalMove]:
    """These are not cached, since keeping so many objects costs more than making them again."""
    return [present_legal_move(board, move) for move in board.legal_moves]


def _build(game: Game, earlier: _CachedGame | None) -> _CachedGame:
    state, board = game.state, game.state.board
    moves, notes = board.move_stack, records.notes(state)
    kept = earlier.spectator_view.history[: _common_length(earlier.moves, moves)] if earlier else []
    comments = chain(notes.comments[len(kept) :], repeat(None))
    history = [*kept, *map(present_played_move, steps.played(state.board, len(kept)), comments)]
    declined_by = [event.side for event in state.offer_events if isinstance(event, DeclinedRematch)]
    warning, attacked = assistance.warning(state), assistance.attacked(state)
    view = schemas.Game(
        **vars(present_summary(game.row, "")),
        version=state.version,
        start=_start_frame(state.settings.fen, state.settings.chess960),
        moves=[move.uci for move in history],
        history=history,
        intro=notes.intro,
        cut_short=optional_text(notes.cut_short),
        legal=[],
        draw_offer=optional_side_name(state.draw_offer),
        claims=[_claim(board, claim) for claim in claims(state)],
        takeback_offer=optional_side_name(state.takeback_offer),
        rematch_offer=optional_side_name(state.rematch_offer),
        rematch_dropped_by=side_name(declined_by[-1]) if declined_by else None,
        rematch=state.rematch,
        can_take_back=False,
        can_abort=can_abort(state),
        clock=None,
        paused=state.paused,
        warning=present_explanation(warning) if warning else None,
        attacked=present_explanation(attacked) if attacked else None,
        ending=_ending(state),
    )
    return _CachedGame(game.row, moves, view, {})


def _common_length(old: list[Move], new: list[Move]) -> int:
    """Returns the length of the longest prefix that the two lists share."""
    length = min(len(old), len(new))
    if old[:length] == new[:length]:
        return length
    return next(index for index in range(length) if old[index] != new[index])


def _size(cached: _CachedGame) -> int:
    """Estimates the bytes that an entry takes."""
    view = cached.spectator_view
    comments = sum(len(move.comment or "") for move in view.history) if view.over else 0
    moves = _BYTES_PER_MOVE * len(view.history)
    return min(_BYTES_PER_GAME + moves + comments + len(view.intro or ""), _CACHE_BYTES)


@lru_cache(1024)
def _start_frame(fen: str, chess960: bool) -> schemas.Frame:
    return present_frame(Board(fen, chess960=chess960))


def _clock(state: GameState, now: Milliseconds) -> schemas.Clock | None:
    if state.clocks is None:
        return None
    left = state.clocks.read(state.turn, now)
    return schemas.Clock(
        white=left[WHITE] / 1000,
        black=left[BLACK] / 1000,
        increment=state.clocks.increment / 1000,
        running=None if state.deadline is None else side_name(state.turn),
    )


def _ending(state: GameState) -> schemas.Ending | None:
    ended, ending = state.ended, state.ending
    if ended is None or ending is None:
        return None
    board = state.board
    for move in ending.line:
        board.push(move)
    explanation = present_explanation(ending)
    explanation.text = optional_text(records.ending_if_cut_short(state)) or explanation.text
    return schemas.Ending(
        **dict(explanation),
        kind=ended.kind.value,
        title=translate(ending_title(ended.kind)),
        winner=optional_side_name(ended.winner),
        article=ending.article,
        lesson=ending.lesson,
        details=[
            schemas.Detail(**dict(present_explanation(detail)), ply=detail.ply)
            for detail in ending.details
        ],
        line=[present_played_move(move) for move in steps.played(board, since=state.ply)],
    )


def _claim(board: Board, claim: Claim) -> schemas.Claim:
    return schemas.Claim(
        kind=claim.kind,
        text=translate(claim.message),
        move=claim.move.uci() if claim.move else None,
        san=board.san(claim.move) if claim.move else None,
    )
