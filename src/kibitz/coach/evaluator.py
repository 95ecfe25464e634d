"""Gets scores and lines from any engine, with the scores converted to Lichess's scale.

Searches are limited in nodes and never in time, so a slow or busy machine gives the same answers.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.scores import LONGEST_MATE
from kibitz.engine import Engine, EngineError, InfoDict, Limit, SimpleEngine
from kibitz.engine.base import BaseEngine
from kibitz.engine.search.searcher import MAX_DEPTH
from kibitz.messages import Message, verbatim
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, Score

# Lichess's centipawns for each of an engine's. `python -m tools.fit_scales` fits both.
_BUILT_IN_SCALE = 1.57
_STOCKFISH_SCALE = 1.51

# For each position. With either, a game of 40 moves takes about ten seconds.
_BUILT_IN_NODES, _OTHER_ENGINE_NODES = 200_000, 100_000
_MIN_NODES = 20  # To some engines, no nodes means no limit.
_MIN_LINE_PLIES = 12  # A shorter line may end before it shows what a move wins.
_UNNAMED = "an engine"  # Reviews store this for an engine that gives no name.

TOO_SLOW = Message("evaluator-too-slow")


class Evaluation(NamedTuple):
    """An engine's score for the side to move, and its principal variation."""

    score: Score
    line: list[Move]


class EngineEvaluator:
    """Evaluates positions with one engine. Raises EngineError if a search does not finish."""

    def __init__(self, engine: BaseEngine) -> None:
        if isinstance(engine, Engine) and not COMPILED:
            raise EngineError(TOO_SLOW)
        self._engine = engine
        self.name = engine.id.get("name", _UNNAMED)
        self._scale = scale_of(self.name)
        self.default_nodes = _BUILT_IN_NODES if is_built_in(self.name) else _OTHER_ENGINE_NODES

    def evaluate(
        self, board: Board, nodes: int, root_moves: Sequence[Move] | None = None
    ) -> Evaluation:
        return self.best_lines(board, nodes, 1, root_moves)[0]

    def best_lines(
        self, board: Board, nodes: int, count: int, root_moves: Sequence[Move] | None = None
    ) -> list[Evaluation]:
        """Returns the best first. A position with no legal move has one, whose line is empty."""
        if not board.legal_moves:
            return [Evaluation(Mate(0) if board.is_check() else Cp(0), [])]
        infos = self._search(board, Limit(nodes=max(nodes, _MIN_NODES)), count, root_moves)
        if infos[0].get("depth") in (0, 1):  # The nodes may not have lasted for every move.
            infos = self._search(board, Limit(depth=1), count, root_moves)
        evaluations = [
            Evaluation(scaled(info["score"].relative, self._scale), info["pv"])
            for info in infos
            if "score" in info and info.get("pv")
        ]
        if not evaluations:
            engine = engine_arg(self.name)
            raise EngineError(Message("evaluator-no-line", engine=engine, fen=board.fen()))
        return evaluations

    def extend_line(self, board: Board, evaluation: Evaluation, nodes: int) -> Evaluation:
        """Searches on from the end of a line that may be too short to show its mate or gain."""
        mates_soon = 0 < abs(evaluation.score.mate() or 0) <= LONGEST_MATE
        if not (mates_soon or 0 < len(evaluation.line) < _MIN_LINE_PLIES):
            return evaluation
        end = board.copy()
        for move in evaluation.line:
            end.push(move)
        return Evaluation(evaluation.score, evaluation.line + self.evaluate(end, nodes).line)

    def _search(
        self, board: Board, limit: Limit, count: int, root_moves: Sequence[Move] | None
    ) -> list[InfoDict]:
        infos = self._engine.analyse(board, limit, multipv=count, root_moves=root_moves)
        was_stopped = isinstance(self._engine, SimpleEngine) and self._engine.was_stopped
        # Only the built-in engine is known to count all of its nodes in its last info line.
        if was_stopped or (is_built_in(self.name) and not _is_finished(infos[0], limit)):
            raise EngineError(Message("evaluator-stopped", engine=engine_arg(self.name)))
        return infos


def is_built_in(engine_name: str) -> bool:
    """Goes by the name, since the built-in engine may be running as a UCI process."""
    return engine_name.startswith("Kibitz")


def engine_arg(engine_name: str) -> Message:
    """Returns an engine's name as the argument of a message."""
    if engine_name == _UNNAMED:
        return Message("evaluator-unnamed-engine")
    return verbatim(printable(engine_name))


def scale_of(engine_name: str) -> float:
    """Returns the factor for an engine's centipawns, which is 1 unless one has been fitted."""
    if is_built_in(engine_name):
        return _BUILT_IN_SCALE
    # Stockfish has counted in smaller numbers since 15.1. Development builds give no version.
    is_older = re.match(r"Stockfish (\d|1[0-4]|15(?!\.))\b", engine_name)
    return _STOCKFISH_SCALE if engine_name.startswith("Stockfish") and not is_older else 1.0


def scaled(score: Score, scale: float) -> Score:
    centipawns = score.score()
    return score if centipawns is None else Cp(round(centipawns * scale))


def _is_finished(info: InfoDict, limit: Limit) -> bool:
    """Tells whether a search reached its limit, or else a mate or the greatest depth."""
    is_mate = "score" in info and info["score"].is_mate()
    used_all_nodes = limit.nodes is not None and info.get("nodes", 0) >= limit.nodes
    return is_mate or used_all_nodes or info.get("depth") == (limit.depth or MAX_DEPTH)
