"""Mines puzzles until every quota is full. Each step costs about ten times the one before.

A glance at each position, a short search by the built-in engine, and then Stockfish. Between the
steps, a candidate is dropped unless a puzzle of its themes and rating is still wanted.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kibitz import Board, Move
from kibitz.coach.scores import points_lost
from kibitz.coach.tactics.themes import TITLES
from kibitz.engine import Cp, Engine, Mate
from kibitz.engine.base import BaseEngine
from kibitz.engine.hanging import material_gain
from training.puzzles.games import GLANCE, STEERINGS, Game, Position, Steering
from training.puzzles.positions import is_simple_ending, material_lead, officers, threat_against
from training.puzzles.ratings import RatingModel
from training.puzzles.solutions import Solution, Solver
from training.puzzles.themes import ENDINGS, UNNAMED, Outcome, last_gain, pure_themes

LOWEST_RATING, HARD, HIGHEST_RATING = 400, 1400, 1800
MARGIN = 22  # Points of winning chance between the solver's move and any other.
FIRST_NODES, LATER_NODES = 25_000, 10_000
_NODES_FOR_A_MATE = {1: 300, 3: 8000}  # By its plies. So short a mate needs no more.
TOTAL, TOTAL_HARD, EACH_THEME = 5200, 750, 120
# The common themes fill up the total, each to its own limit. Any other has twice EACH_THEME.
_LIMITS = {
    "hangingPiece": 520, "fork": 750, "pin": 400, "mateIn1": 800, "mateIn2": 600, "mateIn3": 260,
    "discoveredAttack": 360, "defensiveMove": 420, "pawnEndgame": 360, UNNAMED: 400,
}  # fmt: skip
_CONTEXTS = {"mate", "opening", "supportedQueenMate"}  # These never justify more than EACH_THEME.
_GLANCE_MARGIN = 13
_SAME_MOVES = 6  # So many puzzles may have the very same solution.


class Found(NamedTuple):
    fen: str
    moves: str
    """The opponent's move and the solution, in UCI notation."""
    outcome: str
    themes: list[str]
    rating: int

    def board_and_solution(self) -> tuple[Board, list[Move]]:
        board, (lead, *solution) = Board(self.fen), map(Move.from_uci, self.moves.split())
        board.push(lead)
        return board, solution


class Quotas:
    """Counts the puzzles found, and tells which are still wanted."""

    def __init__(self) -> None:
        self.total = self.hard = 0
        self.themes = Counter[str]()
        self._shapes = Counter[tuple[str, int | None, int]]()
        self._solutions = Counter[tuple[Move, ...]]()
        self._positions: set[str] = set()

    def add(self, found: Found) -> None:
        board, solution = found.board_and_solution()
        self.total += 1
        self.hard += found.rating > HARD
        self.themes.update(found.themes)
        self._shapes.update(_shape(theme, board, solution) for theme in found.themes)
        self._solutions[tuple(solution)] += 1
        self._positions.add(board.epd())

    def lacking(self) -> list[str]:
        return [theme for theme in TITLES if self.themes[theme] < EACH_THEME]

    def are_full(self) -> bool:
        return self.total >= TOTAL and self.hard >= TOTAL_HARD and not self.lacking()

    def has_room(self, theme: str) -> bool:
        may_grow = self.total < TOTAL and theme not in _CONTEXTS
        return self.themes[theme] < (_limit(theme) if may_grow else EACH_THEME)

    def least_rating(self, board: Board, solution: list[Move], themes: set[str]) -> int | None:
        """Returns from which rating up such a puzzle is wanted, or None if it is not."""
        is_rare = any(theme in TITLES and self.themes[theme] < EACH_THEME for theme in themes)
        repeats = self._solutions[tuple(solution)] >= _SAME_MOVES * (4 if is_rare else 1)
        if not themes or repeats or board.epd() in self._positions:
            return None
        for theme in filter(self.has_room, themes):
            # No one piece and length may have over a third, or most forks would be by the queen.
            if self._shapes[_shape(theme, board, solution)] < max(EACH_THEME, _limit(theme) // 3):
                return 0
        return HARD + 1 if self.hard < TOTAL_HARD and len(solution) > 1 else None


def _limit(theme: str) -> int:
    return _LIMITS.get(theme, 2 * EACH_THEME)


def _shape(theme: str, board: Board, solution: Sequence[Move]) -> tuple[str, int | None, int]:
    return theme, board.piece_type_at(solution[0].from_square), len(solution)


class Miner:
    def __init__(self, stockfish: BaseEngine, model: RatingModel) -> None:
        self.quotas, self._model = Quotas(), model
        self._engine = Engine()
        for engine in (self._engine, stockfish):
            engine.configure({"Hash": 2})
        self._finder = Solver(self._engine, 2000, 800, MARGIN - 4)
        self._checker = Solver(stockfish, FIRST_NODES, LATER_NODES, MARGIN)

    def mine_game(self, seed: int) -> Iterator[Found]:
        self._finder.game = seed
        # A chance that is missed stays open for many moves, and would be found after each.
        seen: set[tuple[object, Move]] = set()
        taken: set[tuple[object, frozenset[str]]] = set()
        for position in Game(seed, self._steering(seed), self._engine).positions():
            key = position.game, position.best
            if key in seen or not self._is_promising(position):
                continue
            if not self._stands_out(position):
                continue
            if position.score >= Cp(200):
                seen.add(key)
            board, solution = position.board, self._finder.propose(position.board)
            if solution is None:
                continue
            kind = position.game, frozenset(pure_themes(board, *solution))
            if kind not in taken and (found := self._verify(board, solution, set(kind[1]))):
                taken.add(kind)
                seen.add(key)
                self.quotas.add(found)
                yield found

    def _steering(self, seed: int) -> Steering:
        """Steers two games in three towards a theme that is lacking, if any is."""
        rng, lacking = random.Random(f"steering {seed}"), self.quotas.lacking()
        steered = [theme for theme in lacking if theme in STEERINGS]
        needs_plain = len(steered) < len(lacking) or self.quotas.total < TOTAL
        if not steered or (needs_plain and rng.random() < 1 / 3):
            return Steering()
        return rng.choice(STEERINGS[rng.choice(steered)])

    def _is_promising(self, position: Position) -> bool:
        board, score, has_room = position.board, position.score, self.quotas.has_room
        lead = material_lead(board, board.turn) + last_gain(board)
        if score == Mate(1):
            return self._is_wanted(board, position.best, Outcome.MATE)
        if score >= Mate(4):
            return True
        if score < Cp(-150) or lead > 4:
            return False
        if material_gain(board, position.best) >= 200:
            is_gain = material_gain(board, position.best) >= 100 * (2 + last_gain(board))
            return lead <= 2 and is_gain and self._is_wanted(board, position.best, Outcome.MATERIAL)
        if score >= Cp(max(200, 100 * lead + 130)) or last_gain(board) > 1:
            return True
        ending = ENDINGS.get(tuple(officers(board)))
        if ending and any(map(has_room, (ending, "equality", "opposition"))):
            return is_simple_ending(board)
        if not has_room("stoppingMate") and not has_room("defensiveMove"):
            return False
        danger = threat_against(board)
        if danger == "mate":
            return has_room("stoppingMate")
        return danger is not None and position.was_played and has_room("defensiveMove")

    def _is_wanted(self, board: Board, move: Move, outcome: Outcome) -> bool:
        themes = pure_themes(board, [move], outcome)
        return UNNAMED not in themes and self.quotas.least_rating(board, [move], themes) == 0

    def _stands_out(self, position: Position) -> bool:
        """Tells whether a glance at the other moves finds them all much worse."""
        others = [move for move in position.board.legal_moves if move != position.best]
        if position.score.is_mate() or not others:
            return bool(others)
        info = self._engine.analyse(
            position.board, GLANCE, root_moves=others, game=self._finder.game
        )
        return points_lost(position.score, info["score"].relative) >= _GLANCE_MARGIN

    def _verify(self, board: Board, proposed: Solution, themes: set[str]) -> Found | None:
        least = self.quotas.least_rating(board, proposed.moves, themes)
        if least is None or not self._finder.confirm(board, proposed):
            return None
        is_plain = least == 0 and len(proposed.moves) == 1
        if not is_plain and not least <= self._model.rate(board, proposed.moves) <= HIGHEST_RATING:
            return None
        self._checker.game = object()
        is_mate = proposed.outcome is Outcome.MATE
        nodes = _NODES_FOR_A_MATE.get(len(proposed.moves)) if is_mate else None
        self._checker.first_nodes = nodes or FIRST_NODES
        solution = self._checker.propose(board)
        if solution is None or not pure_themes(board, *solution):
            return None
        if nodes and solution.outcome is not Outcome.MATE:
            return None
        solution = self._checker.confirm(board, solution)
        if solution is None:
            return None
        rating, before = self._model.rate(board, solution.moves), board.copy()
        moves = " ".join(move.uci() for move in [before.pop(), *solution.moves])
        names = sorted(pure_themes(board, *solution))
        found = Found(before.fen(), moves, solution.outcome, names, rating)
        return found if rating <= HIGHEST_RATING and names else None


def read_journal(path: Path) -> tuple[list[Found], int]:
    """Returns the puzzles found so far, and the seed of the next game."""
    lines = path.read_text().splitlines() if path.exists() else []
    games = [json.loads(line) for line in lines]
    puzzles = [Found(*fields) for game in games for fields in game["puzzles"]]
    return puzzles, games[-1]["seed"] + 1 if games else 0


def mine(miner: Miner, journal: Path, games: int) -> None:
    """Goes on from where the journal ends, and adds a line to it for each game."""
    puzzles, first_seed = read_journal(journal)
    quotas = miner.quotas
    for found in puzzles:
        quotas.add(found)
    for seed in range(first_seed, games):
        if quotas.are_full():
            break
        line = json.dumps({"seed": seed, "puzzles": list(miner.mine_game(seed))})
        with journal.open("a") as file:
            print(line, file=file)
        if seed % 100 == 0:
            lacking = {theme: quotas.themes[theme] for theme in quotas.lacking()}
            print(f"game {seed}: {quotas.total} puzzles, {quotas.hard} hard, lacking {lacking}")
