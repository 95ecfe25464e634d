"""Checks a claim of material or mate by playing it out against Stockfish.

It uses python-chess and nothing of Kibitz. Stockfish chooses every move of the defending side. The
side that is said to gain follows the claimed line for as long as the defence does, and after that
Stockfish chooses its moves too. Each position is searched from an empty table, so a verdict does
not depend on the order of the claims.
"""

import dbm
import json
from pathlib import Path
from typing import Any, NamedTuple, Self

import chess
import chess.engine

from benchmarks.games import stockfish

NODES = 20_000
MATE_FACTOR = 50  # A mate that is not found at once gets so many times the nodes.
EXTRA_PLIES = 8  # A defender may put the loss off for so long, with checks or threats.
# A gain must last for so long, and for longer where Stockfish's score is below the material.
KEPT_PLIES, DOUBTFUL_KEPT_PLIES = 2, 8
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


class Verdict(NamedTuple):
    upheld: bool
    found: str
    """What came of it, with the moves."""
    short_by: int = 0
    """How many pawns less than the claim were won."""


class Answer(NamedTuple):
    move: chess.Move
    mate: int | None
    """In how many moves the side to move mates. It is negative if that side is mated."""
    centipawns: int


class ClaimChecker:
    def __init__(self, cache: Path | None, nodes: int = NODES) -> None:
        self._engine = chess.engine.SimpleEngine.popen_uci(stockfish())
        self._engine.configure({"Hash": 2})
        self._nodes = nodes
        self._answers: Any = dbm.open(str(cache / "stockfish"), "c") if cache else {}  # noqa: SIM115

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._engine.quit()
        getattr(self._answers, "close", lambda: None)()

    def check_mate(self, fen: str, line: list[str]) -> Verdict:
        """Upholds a line that ends in mate if, after its first move, mate is forced as soon."""
        board = chess.Board(fen)
        board.push_uci(line[0])
        if board.is_checkmate() or len(line) == 1:
            return Verdict(board.is_checkmate() and len(line) == 1, "mate in one")
        moves, sign = len(line) // 2, -1 if len(line) % 2 else 1
        for nodes in (self._nodes, MATE_FACTOR * self._nodes):
            mate = self.answer(board, nodes).mate
            if mate is not None and 0 < sign * mate <= moves:
                return Verdict(True, f"mate in {abs(mate)}")
        return Verdict(False, f"Stockfish's mate after the first move: {mate}")

    def check_gain(self, fen: str, line: list[str], gain: int) -> Verdict:
        """Upholds a gain that stands in a quiet position, at the line's end or soon after."""
        start, board = chess.Board(fen), chess.Board(fen)
        winner = board.turn if gain > 0 else not board.turn
        most = None
        while not board.is_game_over():
            plies, played = len(board.move_stack), [move.uci() for move in board.move_stack]
            if plies < len(line) and played == line[:plies] and (board.turn == winner or not plies):
                board.push_uci(line[plies])
                continue
            answer = self.answer(board, self._nodes)
            if answer.mate is not None and (answer.mate > 0) == (board.turn == winner):
                return Verdict(True, "a forced mate")
            if plies >= len(line) and self._is_quiet(board):
                won = self._kept(board, winner, lead(start, winner))
                most = won if most is None else max(most, won)
                if won >= abs(gain) or plies >= len(line) + EXTRA_PLIES:
                    break
            board.push(answer.move)
        if board.is_checkmate():
            most = abs(gain) if board.turn != winner else 0
        elif most is None:
            most = lead(board, winner) - lead(start, winner)
        found = f"{most} after {start.variation_san(board.move_stack)}"
        return Verdict(most >= abs(gain), found, max(0, abs(gain) - most))

    def answer(self, board: chess.Board, nodes: int) -> Answer:
        key = f"{board.epd()} {nodes}"
        if key not in self._answers:
            limit, position = chess.engine.Limit(nodes=nodes), chess.Board(board.epd())
            result = self._engine.play(position, limit, game=object(), info=chess.engine.INFO_SCORE)
            score = result.info["score"].relative
            numbers = score.mate(), score.score(mate_score=100_000)
            self._answers[key] = json.dumps([str(result.move), *numbers])
        move, mate, centipawns = json.loads(self._answers[key])
        return Answer(chess.Move.from_uci(move), mate, centipawns)

    def _kept(self, board: chess.Board, side: chess.Color, before: int) -> int:
        """Returns what a side has won, unless a quiet move such as a fork soon wins it back.

        One pawn of a greater gain may go meanwhile, since the game goes on.
        """
        won, later = lead(board, side) - before, board.copy()
        score = self.answer(board, self._nodes).centipawns * (1 if board.turn == side else -1)
        # Scores flatten in a decided game, so a lead counts for at most five pawns.
        is_doubtful = score < 100 * min(5, lead(board, side) - won / 2)
        end = len(board.move_stack) + (DOUBTFUL_KEPT_PLIES if is_doubtful else KEPT_PLIES)
        while not later.is_game_over():
            move = self.answer(later, self._nodes).move
            is_calm = not (later.is_check() or later.is_capture(move) or later.gives_check(move))
            if is_calm and len(later.move_stack) >= end:
                break
            later.push(move)
        if later.is_checkmate() and later.turn != side:
            return won
        kept = lead(later, side) - before
        return won if kept >= max(1, won - 1) else min(won, kept)

    def _is_quiet(self, board: chess.Board) -> bool:
        """Tells whether Stockfish's next two moves go by without a check, capture or promotion."""
        board = board.copy()
        for _ in range(2):
            if board.is_game_over():
                break
            move = self.answer(board, self._nodes).move
            if board.is_check() or board.is_capture(move) or move.promotion:
                return False
            board.push(move)
        return not board.is_check()


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(
        value * (len(board.pieces(piece, side)) - len(board.pieces(piece, not side)))
        for piece, value in VALUES.items()
    )
