"""Turns the app's values into the JSON of `schemas`."""

from kibitz.app import labels, steps
from kibitz.app.games import Game, GameRow
from kibitz.app.wire import Json, ruling
from kibitz.board import Board
from kibitz.play.claims import Claim, claims
from kibitz.play.state import GameState
from kibitz.reasons.endings import WORDING
from kibitz.rules.constants import Color, PieceType, Square
from kibitz.rules.piece import COLOR_NAMES, PIECE_NAMES
from kibitz.rules.squares import SQUARE_NAMES


def summary(row: GameRow) -> Json:
    return {
        "id": row.id,
        "opponent": row.terms.opponent,
        "chess960": row.terms.chess960,
        "white": "White",
        "black": "Black",
        "fen": row.fen,
        "turn": _side(labels.turn(row)),
        "ply": row.ply,
        "result": labels.result(row),
        "status": labels.status(row),
        "updated_at": row.updated_at,
    }


def game(game: Game, player: str) -> Json:
    state, board = game.state, game.state.board
    first = board.root()
    return summary(game.row) | {
        "version": state.version,
        "seats": [_side(side) for side in game.row.seats_of(player)],
        "start": {"fen": first.fen(), "check": _square(steps.king_in_check(first))},
        "moves": [move.uci() for move in board.move_stack],
        "history": [_played(move) for move in steps.played(state.board)],
        "legal": [] if state.ended else [_legal(steps.step(board, m)) for m in board.legal_moves],
        "draw_offer": _side(state.draw_offer),
        "claims": [_claim(board, claim) for claim in claims(state)],
        "ending": _ending(state),
    }


def _ending(state: GameState) -> Json | None:
    ended, said = state.ended, state.ending
    if ended is None or said is None:
        return None
    return ruling(said) | {
        "kind": ended.kind,
        "title": WORDING[ended.kind].title,
        "winner": _side(ended.winner),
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


def _played(move: steps.Played) -> Json:
    said = {"words": move.words, "note": move.note}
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
