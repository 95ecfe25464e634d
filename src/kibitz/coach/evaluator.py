"""Gets scores and lines from any engine, with the scores on modern Stockfish's scale.

Searches run in one thread, and are limited in nodes or depth and never in time, so a slow or busy
machine gives the same answers. No engine is asked for `searchmoves`, which many ignore.
"""

import re
from typing import NamedTuple, Self

from kibitz.board import Board
from kibitz.coach.material import best_capture
from kibitz.coach.scores import LONGEST_MATE, Scale, points_lost, uncapped
from kibitz.engine import Engine, EngineError, InfoDict, Limit, SimpleEngine
from kibitz.engine.base import BaseEngine
from kibitz.engine.search.searcher import MAX_DEPTH
from kibitz.engine.uci.client import EXTRA_DEPTH
from kibitz.messages import Message, verbatim
from kibitz.rules.core import COMPILED
from kibitz.rules.errors import printable
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, Score

# Stockfish's scores flatten once a game is decided, while the built-in engine goes on counting
# material. `tools.fit_scales` gives a first fit, and `benchmarks.scores` checks it in reviews.
_BUILT_IN_SCALE = Scale(1.26, 280, 0.55)
_OLD_STOCKFISH_SCALE = Scale(1 / 1.45)

# For each position. With either, a game of 40 moves takes a few seconds.
_BUILT_IN_NODES, _OTHER_ENGINE_NODES = 200_000, 100_000
_MIN_NODES = 20  # To some engines, no nodes means no limit.
_MIN_LINE_PLIES = 12  # A shorter line may end before it shows what a move wins.
_EXTENSION_PARTS = 10  # Lengthening a line takes one part in so many of its search's nodes.
_UNNAMED = "an engine"  # Reviews store this for an engine that gives no name.
# For an engine that is limited by depth. The last is for one that does not count its nodes.
_LEAST_DEPTH, _MOST_DEPTH, _BLIND_DEPTH = 4, 24, 8
_REPEATABLE = {"Threads": 1, "Number of Threads": 1, "OwnBook": False, "Ponder": False}
_WON, _CHASE_PLIES = Cp(600), 5
_PLAIN_POINTS, _PLAIN_CENTIPAWNS = 4, 100  # What a plain capture may be worse than the best by.

TOO_SLOW = Message("evaluator-too-slow")


class Evaluation(NamedTuple):
    """An engine's score for the side to move, and its principal variation."""

    score: Score
    line: list[Move]

    def before(self, move: Move) -> Self:
        """Returns this as the evaluation of the move that led to its position."""
        moves = self.score.mate()
        score = Mate(1 - moves) if moves is not None and moves <= 0 else -self.score
        return self._replace(score=score, line=[move, *self.line])


class EngineEvaluator:
    """Evaluates positions with one engine. Raises EngineError if a search does not finish."""

    def __init__(self, engine: BaseEngine) -> None:
        if isinstance(engine, Engine) and not COMPILED:
            raise EngineError(TOO_SLOW)
        self._engine = engine
        self._game: object = None
        self.name = engine.id.get("name", _UNNAMED)
        self._scale = known_scale(self.name) or Scale()
        self._keeps_to_nodes = known_scale(self.name) is not None
        self._has_multipv = isinstance(engine, Engine) or "MultiPV" in engine.options
        self.default_nodes = _BUILT_IN_NODES if is_built_in(self.name) else _OTHER_ENGINE_NODES
        options = engine.options
        engine.configure({name: value for name, value in _REPEATABLE.items() if name in options})

    def forget(self) -> None:
        """Clears the engine's tables, so that earlier searches have no effect on later ones."""
        self._game = object()

    def evaluate(self, board: Board, nodes: int) -> Evaluation:
        return self.best_lines(board, nodes, 1)[0]

    def evaluate_move(self, board: Board, move: Move, nodes: int) -> Evaluation:
        """Evaluates one move for the side that plays it."""
        after = board.copy()
        after.push(move)
        return self.evaluate(after, nodes).before(move)

    def evaluate_plainly(self, board: Board, nodes: int) -> Evaluation:
        """Returns a line to explain a move with: long enough, and with the plainest start."""
        return self.extend_line(board, self._plainest(board, nodes), nodes // _EXTENSION_PARTS)

    def best_lines(self, board: Board, nodes: int, count: int) -> list[Evaluation]:
        """Returns up to `count` lines, the best first. A finished game has one, which is empty."""
        if board.is_checkmate() or board.is_stalemate():
            return [Evaluation(Mate(0) if board.is_check() else Cp(0), [])]
        count = count if self._has_multipv else 1
        if not self._keeps_to_nodes:
            infos = self._search_by_depth(board, nodes, count)
        else:
            infos = self._search(board, Limit(nodes=max(nodes, _MIN_NODES)), count)
            if infos[0].get("depth") in (0, 1):  # The nodes may not have lasted for every move.
                infos = self._search(board, Limit(depth=1), count)
        evaluations = [
            Evaluation(self._scale.convert(info["score"].relative), info["pv"])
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

    def _plainest(self, board: Board, nodes: int) -> Evaluation:
        """Prefers the line that takes a piece at once, where an in-between move adds little."""
        best, capture = self.evaluate(board, nodes), best_capture(board)
        if _may_hide_mate(board, best):
            best = self.evaluate(board, 2 * nodes)
        if (
            not capture
            or capture[1] < 2
            or best.score.is_mate()
            or best.line[:1] in ([], [capture[0]])
        ):
            return best
        plain = self.evaluate_move(board, capture[0], nodes // 3)
        most = _PLAIN_CENTIPAWNS + abs(uncapped(best.score)) // 5
        is_near = uncapped(best.score) - uncapped(plain.score) <= most
        if is_near and points_lost(best.score, plain.score) < _PLAIN_POINTS:
            return plain
        return best

    def _search_by_depth(self, board: Board, nodes: int, count: int) -> list[InfoDict]:
        """Deepens until about so many nodes are spent, since the engine may ignore that limit."""
        spent = 0
        for depth in range(_LEAST_DEPTH, _MOST_DEPTH + 1):
            infos = self._search(board, Limit(depth=depth), count)
            spent += infos[0].get("nodes", 0)
            if 2 * spent >= nodes or (depth >= _BLIND_DEPTH and not spent):
                break
        return infos

    def _search(self, board: Board, limit: Limit, count: int) -> list[InfoDict]:
        infos = self._engine.analyse(board, limit, multipv=count, game=self._game)
        if limit.depth and infos[0].get("depth", 0) > limit.depth + EXTRA_DEPTH:
            raise EngineError(Message("engine-ignores-depth", engine=engine_arg(self.name)))
        was_stopped = isinstance(self._engine, SimpleEngine) and self._engine.was_stopped
        # Only the built-in engine is known to count all of its nodes in its last info line.
        if was_stopped or (is_built_in(self.name) and not _is_finished(infos[0], limit)):
            raise EngineError(Message("evaluator-stopped", engine=engine_arg(self.name)))
        return infos


def is_built_in(engine_name: str) -> bool:
    """Goes by the name, since the built-in engine may be running as a UCI process."""
    return engine_name.startswith("Kibitz")


def known_scale(engine_name: str) -> Scale | None:
    """Returns the scale of the built-in engine or of Stockfish, and None for any other."""
    if is_built_in(engine_name):
        return _BUILT_IN_SCALE
    # Stockfish has counted in smaller numbers since 15.1. Development builds give no version.
    if re.match(r"Stockfish (\d|1[0-4]|15(?!\.))\b", engine_name):
        return _OLD_STOCKFISH_SCALE
    return Scale() if engine_name.startswith("Stockfish") else None


def engine_arg(engine_name: str) -> Message:
    """Returns an engine's name as the argument of a message."""
    if engine_name == _UNNAMED:
        return Message("evaluator-unnamed-engine")
    return verbatim(printable(engine_name))


def _may_hide_mate(board: Board, evaluation: Evaluation) -> bool:
    """Tells whether a won position's line chases the king, as it often does just short of mate."""
    if evaluation.score.is_mate() or evaluation.score < _WON:
        return False
    position, checks = board.copy(stack=False), 0
    for move in evaluation.line[:_CHASE_PLIES]:
        position.push(move)
        checks += position.turn != board.turn and position.is_check()
    return checks > 1


def _is_finished(info: InfoDict, limit: Limit) -> bool:
    """Tells whether a search reached its limit, or else a mate or the greatest depth."""
    is_mate = "score" in info and info["score"].is_mate()
    used_all_nodes = limit.nodes is not None and info.get("nodes", 0) >= limit.nodes
    return is_mate or used_all_nodes or info.get("depth") == (limit.depth or MAX_DEPTH)
