"""Asks an engine about positions, and gives its answers on one scale.

Searches are limited in nodes and never in time, so a slow or busy machine gives the same answers.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.review.chances import LONGEST_MATE, is_built_in, scale_of, scaled
from kibitz.engine import Engine, EngineError, InfoDict, Limit, SimpleEngine
from kibitz.engine.base import BaseEngine
from kibitz.engine.search.searcher import MAX_DEPTH
from kibitz.rules.core import COMPILED
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, Score

# For each position. With either, a game of 40 moves takes about ten seconds.
_BUILT_IN_NODES, _OTHERS_NODES = 200_000, 100_000
_TELLING_PLIES = 12
_LEAST_NODES = 20  # To some engines, no nodes means no limit.

TOO_SLOW = (
    "Kibitz's own engine was installed without being compiled, and is too slow to judge moves. "
    "Use Stockfish, which Kibitz finds once it is installed. Or add Python's headers "
    "(python3-dev on Debian and Ubuntu), and install Kibitz again."
)
_UNFINISHED = "{engine} was stopped before it had finished its search, so nothing was judged."


class Evaluation(NamedTuple):
    score: Score
    """For the side to move."""
    line: list[Move]


class Analyst:
    """Gives an opinion only from a finished search, and otherwise raises EngineError."""

    def __init__(self, engine: BaseEngine) -> None:
        if isinstance(engine, Engine) and not COMPILED:
            raise EngineError(TOO_SLOW)
        self._engine = engine
        self.name = engine.id.get("name", "an engine")
        self._scale = scale_of(self.name)
        self.usual_nodes = _BUILT_IN_NODES if is_built_in(self.name) else _OTHERS_NODES

    def opinion(self, board: Board, nodes: int, among: Sequence[Move] | None = None) -> Evaluation:
        return self.opinions(board, nodes, 1, among)[0]

    def opinions(
        self, board: Board, nodes: int, count: int, among: Sequence[Move] | None = None
    ) -> list[Evaluation]:
        """The best first. A position without a move has one opinion, with an empty line."""
        if not board.legal_moves:
            return [Evaluation(Mate(0) if board.is_check() else Cp(0), [])]
        infos = self._search(board, Limit(nodes=max(nodes, _LEAST_NODES)), count, among)
        if infos[0].get("depth") in (0, 1):  # The nodes may not have lasted for every move.
            infos = self._search(board, Limit(depth=1), count, among)
        found = [
            Evaluation(scaled(info["score"].relative, self._scale), info["pv"])
            for info in infos
            if "score" in info and info.get("pv")
        ]
        if not found:
            raise EngineError(f"{self.name} gave no score and line for {board.fen()}.")
        return found

    def played_out(self, board: Board, opinion: Evaluation, nodes: int) -> Evaluation:
        """With its line carried on, where the engine has cut it too short to show anything."""
        mates_soon = 0 < abs(opinion.score.mate() or 0) <= LONGEST_MATE
        if not (mates_soon or 0 < len(opinion.line) < _TELLING_PLIES):
            return opinion
        end, line = board.copy(), list(opinion.line)
        for move in line:
            end.push(move)
        return Evaluation(opinion.score, line + self.opinion(end, nodes).line)

    def _search(
        self, board: Board, limit: Limit, count: int, among: Sequence[Move] | None
    ) -> list[InfoDict]:
        infos = self._engine.analyse(board, limit, multipv=count, root_moves=among)
        was_stopped = isinstance(self._engine, SimpleEngine) and self._engine.was_stopped
        # Only of the built-in engine is it known that its last word counts all of its nodes.
        if was_stopped or (is_built_in(self.name) and not _has_reached(infos[0], limit)):
            raise EngineError(_UNFINISHED.format(engine=self.name))
        return infos


def _has_reached(info: InfoDict, limit: Limit) -> bool:
    """Whether a search came to its limit, or to a mate or the greatest depth before that."""
    mates = "score" in info and info["score"].is_mate()
    is_spent = limit.nodes is not None and info.get("nodes", 0) >= limit.nodes
    return mates or is_spent or info.get("depth") == (limit.depth or MAX_DEPTH)
