"""Chooses among the moves that keep a position's result, so that the opponent has most to do."""

from kibitz.board import Board
from kibitz.endgames.lookup import Result, moves_to_win, probe
from kibitz.rules.constants import PAWN, QUEEN, Color
from kibitz.rules.move import Move
from kibitz.rules.squares import square, square_distance, square_file

_LONGER_THAN_ANY_WIN = 100


def worth(result: Result, side: Color) -> int:
    """Orders results for one side: quick wins, slow wins, draws, slow losses, quick losses."""
    if result.winner is None:
        return 0
    return (_LONGER_THAN_ANY_WIN - result.moves) * (1 if result.winner == side else -1)


def ranked_moves(board: Board) -> list[tuple[Move, Result]]:
    """Returns each legal move with its result, the best first. The tables must cover the board.

    The order depends only on the position and its history, so a replay gets the same moves.
    """
    later, side, ranked = board.copy(), board.turn, []
    for move in board.legal_moves:
        later.push(move)
        result = probe(later) or Result(None)
        manner = _drawing_manner(later, move) if result.winner is None else ()
        key = -worth(result, side), not later.is_checkmate(), -(move.promotion or 0), manner
        ranked.append((key, _remoteness(board, move), move.uci(), move, result))
        later.pop()
    return [(move, result) for *_, move, result in sorted(ranked)]


def best_line(board: Board, first: Move, plies: int) -> list[Move]:
    """Returns a move and the best play after it, up to a basic mate or the end of the game."""
    later, line = board.copy(), [first]
    later.push(first)
    while len(line) < plies and not later.is_game_over() and not is_decided(later):
        line.append(ranked_moves(later)[0][0])
        later.push(line[-1])
    return line


def is_decided(board: Board) -> bool:
    """Returns whether a side has mated, or has a safe queen or rook against a bare king."""
    result = probe(board)
    return result is not None and result.winner is not None and result.moves == 0


def _drawing_manner(later: Board, move: Move) -> tuple[int, ...]:
    """Rates a drawing move that has been made, the best lowest.

    A side that has nothing left to win with takes the draw. The other allows no capture and no
    new queen, does not repeat itself, and leaves as few safe replies as it can.
    """
    side = not later.turn
    if later.is_insufficient_material() or later.is_stalemate():
        took = len(later.piece_map()) == 2 or (move.promotion is None and not later.is_stalemate())
        return (0,) if took else (3,)
    safe, errors, gives_in = 0, 0, False
    for reply in list(later.legal_moves):
        gains = later.is_capture(reply) or reply.promotion == QUEEN
        later.push(reply)
        if moves_to_win(later, side) is None:
            safe, gives_in = safe + 1, gives_in or gains
        else:
            errors += 1
        later.pop()
    is_piece_move = later.piece_type_at(move.to_square) != PAWN and not move.promotion
    repeats = later.is_repetition(2) + later.is_repetition(3)
    return 2 if gives_in else 1, repeats, safe if errors else 99, is_piece_move


def _remoteness(board: Board, move: Move) -> tuple[int, ...]:
    """Of equal moves, one that ends near the pawn and its path looks the most natural."""
    for color in (board.turn, not board.turn):
        for pawn in board.pieces(PAWN, color):
            goal = square(square_file(pawn), 7 if color else 0)
            to_pawn = square_distance(move.to_square, pawn)
            aside = abs(square_file(move.to_square) - square_file(pawn))
            return to_pawn + square_distance(move.to_square, goal), aside, to_pawn
    return ()
