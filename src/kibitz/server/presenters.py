"""Turns the app's values into the JSON of `schemas`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, repeat

from kibitz.app import steps
from kibitz.app.explanation_json import Json, explanation, ruling
from kibitz.app.games import coaching, labels, records
from kibitz.app.games.friends import Presence
from kibitz.app.games.service import Game, GameRow
from kibitz.board import Board
from kibitz.play.claims import Claim, claims
from kibitz.play.events import DeclinedRematch, Milliseconds
from kibitz.play.offers import plies_to_take_back
from kibitz.play.referee import can_abort
from kibitz.play.state import GameState
from kibitz.reasons.endings import WORDING
from kibitz.rules.constants import BLACK, WHITE, Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.piece import COLOR_NAMES, PIECE_NAMES
from kibitz.rules.squares import SQUARE_NAMES


def summary(row: GameRow) -> Json:
    settings = row.settings
    return {
        "id": row.id,
        "opponent": settings.opponent,
        "policy": vars(settings.policy),
        "level": settings.level,
        "caption": labels.caption(row),
        "occasion": settings.occasion,
        "time_control": labels.time_control(settings),
        "time_in_words": labels.time_in_words(settings),
        "free_seat": _side(row.free_seat),
        "chess960": settings.chess960,
        "white": labels.name(row, WHITE),
        "black": labels.name(row, BLACK),
        "fen": row.fen,
        "turn": _side(row.turn),
        "ply": row.ply,
        "result": labels.result(row),
        "over": row.ended is not None,
        "status": labels.status(row),
        "updated_at": row.updated_at,
    }


def listed(row: GameRow, player: str) -> Json:
    return summary(row) | {"seats": [_side(side) for side in row.seats_of(player)]}


def game_list(player: str, rows: list[GameRow], total: int) -> Json:
    return {"games": [listed(row, player) for row in rows], "total": total}


def position(state: GameState) -> Json:
    """What is the same for everybody who looks at this version, but for the moves played."""
    board = state.board
    legal = () if state.ended or state.waiting else board.legal_moves
    dropped = [event.side for event in state.asked if isinstance(event, DeclinedRematch)]
    notes = records.notes(state)
    return _coaching(state) | {
        "intro": notes.intro,
        "cut_short": notes.cut_short,
        "version": state.version,
        "start": _start(state.settings.fen, state.settings.chess960),
        "moves": list(map(str, board.move_stack)),
        "legal": [legal_move(board, move) for move in legal],
        "draw_offer": _side(state.draw_offer),
        "takeback_offer": _side(state.takeback_offer),
        "rematch_offer": _side(state.rematch_offer),
        "rematch_dropped_by": _side(dropped[-1] if dropped else None),
        "rematch": state.rematch,
        "claims": [_claim(board, claim) for claim in claims(state)],
        "can_abort": can_abort(state),
        "paused": state.paused,
        "ending": state.ended and _ending(state),
    }


def history(state: GameState, since: int) -> Iterator[Json]:
    comments = chain(records.notes(state).comments[since:], repeat(None))
    return map(played_move, steps.played(state.board, since), comments)


def viewpoint(game: Game, player: str, now: Milliseconds) -> Json:
    """What depends on who looks, and when."""
    state, seats = game.state, game.row.seats_of(player)
    return {
        "seats": [_side(side) for side in seats],
        "can_take_back": not state.ended and any(plies_to_take_back(state, side) for side in seats),
        "clock": _clock(state, now),
    }


def presence(found: Presence, claim_in: Milliseconds | None) -> Json:
    here = {COLOR_NAMES[side]: found[side].here for side in (WHITE, BLACK)}
    return {"presence": here | {"claim_in": None if claim_in is None else max(0, claim_in) / 1000}}


def frame(board: Board) -> Json:
    return {"fen": board.fen(), "check": _square(steps.king_in_check(board))}


@lru_cache(1024)
def _start(fen: str, chess960: bool) -> Json:
    return frame(Board(fen, chess960=chess960))


def _coaching(state: GameState) -> Json:
    said = {"warning": coaching.warning(state), "attacked": coaching.attacked(state)}
    return {name: advice and explanation(advice) for name, advice in said.items()}


def _clock(state: GameState, now: Milliseconds) -> Json | None:
    if state.clocks is None:
        return None
    left = state.clocks.read(state.turn, now)
    return {
        "white": left[WHITE] / 1000,
        "black": left[BLACK] / 1000,
        "increment": state.clocks.increment / 1000,
        "running": None if state.deadline is None else _side(state.turn),
    }


def _ending(state: GameState) -> Json | None:
    ended, said = state.ended, state.ending
    if ended is None or said is None:
        return None
    board = state.board
    for move in said.line:
        board.push(move)
    return ruling(said) | {
        "kind": ended.kind,
        "title": WORDING[ended.kind].title,
        "winner": _side(ended.winner),
        "details": [explanation(detail) | {"ply": detail.ply} for detail in said.details],
        "line": [played_move(move) for move in steps.played(board, since=state.ply)],
    }


def _step(step: steps.Step) -> Json:
    return {
        "uci": step.move.uci(),
        "san": step.san,
        "from_square": _square(step.move.from_square),
        "to_square": _square(step.landing),
        "promotion": _piece(step.move.promotion),
        "captured": _piece(step.captured),
        "fen": step.fen,
        "check": _square(step.check),
    }


def legal_move(board: Board, move: Move) -> Json:
    step = steps.step(board, move)
    return _step(step) | {"drops": [_square(square) for square in step.drops]}


def played_move(move: steps.Played, comment: str | None = None) -> Json:
    said = {"words": move.words, "note": move.note, "comment": comment or None}
    is_mate = move.step.san.endswith("#")
    said["words_without_mate"] = move.words.removesuffix(", checkmate") if is_mate else None
    return _step(move.step) | {"number": move.number, "side": _side(move.side)} | said


def _claim(board: Board, claim: Claim) -> Json:
    return {
        "kind": claim.kind.value,
        "text": claim.text,
        "move": claim.move.uci() if claim.move else None,
        "san": board.san(claim.move) if claim.move else None,
    }


def _side(color: Color | None) -> str | None:
    return None if color is None else COLOR_NAMES[color]


def _square(square: Square | None) -> str | None:
    return None if square is None else SQUARE_NAMES[square]


def _piece(piece_type: PieceType | None) -> str | None:
    return PIECE_NAMES[piece_type or 0]
