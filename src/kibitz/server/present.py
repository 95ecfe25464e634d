"""Turns the app's values into the JSON of `schemas`."""

from itertools import chain, repeat

from kibitz.app import coaching, labels, records, steps
from kibitz.app.games import Game, GameRow
from kibitz.app.wire import Json, explanation, ruling
from kibitz.board import Board
from kibitz.play.claims import Claim, claims
from kibitz.play.events import Milliseconds
from kibitz.play.referee import plies_to_take_back
from kibitz.play.state import GameState
from kibitz.reasons.endings import WORDING
from kibitz.rules.constants import BLACK, WHITE, Color, PieceType, Square
from kibitz.rules.piece import COLOR_NAMES, PIECE_NAMES
from kibitz.rules.squares import SQUARE_NAMES


def summary(row: GameRow) -> Json:
    terms = row.terms
    return {
        "id": row.id,
        "opponent": terms.opponent,
        "level": terms.level,
        "caption": labels.caption(terms),
        "occasion": terms.occasion,
        "chess960": terms.chess960,
        "white": labels.name(terms, WHITE),
        "black": labels.name(terms, BLACK),
        "fen": row.fen,
        "turn": _side(labels.turn(row)),
        "ply": row.ply,
        "result": labels.result(row),
        "over": row.ended is not None,
        "status": labels.status(row),
        "updated_at": row.updated_at,
    }


def game(game: Game, player: str, now: Milliseconds) -> Json:
    state, board = game.state, game.state.board
    first = board.root()
    comments = chain(records.annotations(state), repeat(None))
    return (
        summary(game.row)
        | _coaching(state)
        | {
            "version": state.version,
            "seats": [_side(side) for side in game.row.seats_of(player)],
            "start": {"fen": first.fen(), "check": _square(steps.king_in_check(first))},
            "moves": [move.uci() for move in board.move_stack],
            "history": list(map(_played, steps.played(state.board), comments)),
            "legal": []
            if state.ended
            else [_legal(steps.step(board, m)) for m in board.legal_moves],
            "draw_offer": _side(state.draw_offer),
            "claims": [_claim(board, claim) for claim in claims(state)],
            "can_take_back": not state.ended and plies_to_take_back(state) > 0,
            "clock": _clock(state, now),
            "paused": state.paused,
            "ending": _ending(state),
        }
    )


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
        "line": [_played(move) for move in steps.played(board, since=state.ply)],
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


def _legal(step: steps.Step) -> Json:
    return _step(step) | {"drops": [_square(square) for square in step.drops]}


def _played(move: steps.Played, comment: str | None = None) -> Json:
    said = {"words": move.words, "note": move.note, "comment": comment or None}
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
