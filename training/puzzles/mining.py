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

from kibitz import F2, F7, Board, Move
from kibitz.coach.scores import points_lost
from kibitz.coach.tactics.themes import TITLES
from kibitz.engine import Cp, Engine
from kibitz.engine.base import BaseEngine
from kibitz.engine.constants import MATE, MATE_THRESHOLD
from kibitz.engine.hanging import material_gain
from training.puzzles.games import Game, Glance, Position
from training.puzzles.positions import is_simple_ending, officers, threat_against
from training.puzzles.ratings import RatingModel
from training.puzzles.solutions import Solution, Solver
from training.puzzles.steerings import STEERINGS, Steering, battery
from training.puzzles.themes import ENDINGS, UNNAMED, Outcome, last_gain, pure_themes

LOWEST_RATING, HARD, HIGHEST_RATING = 400, 1400, 1800
MARGIN = 21  # Points of winning chance between the solver's move and any other.
FIRST_NODES, LATER_NODES = 15_000, 5000
# Fewer nodes are enough for a short mate, or for one capture. The number is the solution's plies.
_FEWER_NODES = {(Outcome.MATE, 1): 200, (Outcome.MATE, 3): 4000, (Outcome.MATERIAL, 1): 6000}
TOTAL, TOTAL_HARD, EACH_THEME = 5200, 620, 104
# The common themes fill up the total, each to its own limit. Any other has twice EACH_THEME.
_LIMITS = {
    "hangingPiece": 900, "winningExchange": 450, "fork": 750, "pin": 400, "mateIn1": 950,
    "mateIn2": 600, "mateIn3": 260,
    "discoveredAttack": 360, "defensiveMove": 420, "pawnEndgame": 360, UNNAMED: 400,
}  # fmt: skip
_CONTEXTS = {"mate", "opening", "supportedQueenMate"}  # These never justify more than EACH_THEME.
_GLANCE_MARGIN = 13
_TRIES_A_CHANCE = 8
_ALIKE_A_GAME = 3
_CHEAPER_BY = 4  # So many games that search only near their theme cost as much as another.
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
        built_in, self._glance = Engine(), Glance()
        for engine in (built_in, stockfish):
            engine.configure({"Hash": 2})
        self._finder = Solver(built_in, 2000, 800, MARGIN - 3)
        self._checker = Solver(stockfish, FIRST_NODES, LATER_NODES, MARGIN)

    def mine_game(self, seed: int) -> Iterator[Found]:
        self._finder.game, self._glance = seed, Glance()
        # One chance is open after many moves of the opponent's, and would be found after each.
        tries = Counter[tuple[object, Move]]()
        lacking = set(self.quotas.lacking())
        taken = Counter[tuple[object, frozenset[str]]]()
        for position in Game(seed, self._steering(seed), self._glance).positions():
            board, best = position.board, self._promising_move(position)
            if best is None or tries[position.game, best] >= _TRIES_A_CHANCE:
                continue
            solution = self._finder.propose(board)
            themes = pure_themes(board, *solution) if solution else set()
            # A rare idea gets more tries, since after another move it may be the only solution.
            tries[position.game, best] += 1 if themes & lacking else _TRIES_A_CHANCE // 2
            if solution is None or tries[position.game, solution.moves[0]] > 2 * _TRIES_A_CHANCE:
                continue
            kind = position.game, frozenset(themes)
            if taken[kind] < _ALIKE_A_GAME and (found := self._verify(board, solution, themes)):
                taken[kind] += 1
                for move in (best, solution.moves[0]):
                    tries[position.game, move] = 3 * _TRIES_A_CHANCE
                yield found

    def _steering(self, seed: int) -> Steering:
        """Steers most games towards a theme that is lacking, if any is."""
        rng, lacking = random.Random(f"steering {seed}"), self.quotas.lacking()
        steered = [theme for theme in lacking if theme in STEERINGS]
        needs_plain = len(steered) < len(lacking) or self.quotas.total < TOTAL
        if not steered or (needs_plain and rng.random() < 1 / 25):
            return Steering()
        choices = [rng.choice(STEERINGS[theme]) for theme in steered]
        weights = [
            (EACH_THEME - self.quotas.themes[theme] + 10) * (_CHEAPER_BY if one.is_near else 1)
            for theme, one in zip(steered, choices, strict=True)
        ]
        return rng.choices(choices, weights)[0]

    def _promising_move(self, position: Position) -> Move | None:
        """Returns the move that a glance finds far better than all others, if it may be wanted."""
        board, score, best = position.board, position.score, position.best
        if score == MATE - 1:
            return best if self._is_wanted(board, best, Outcome.MATE) else None
        if (gain := material_gain(board, best)) >= 200 and gain >= 100 * (2 + last_gain(board)):
            is_wanted = self._may_want_capture(position)
            return best if is_wanted and self._is_wanted(board, best, Outcome.MATERIAL) else None
        others = [move for move in board.legal_moves if move != best]
        if not others or score < -250:
            return None
        score, deeper = self._glance.search(board, 3, [best, *others], score)
        if score > MATE_THRESHOLD:
            return deeper
        is_gain = score >= 50 and score - self._glance.static_score() >= 150
        if is_gain and material_gain(board, deeper) >= 200:
            return None
        if not is_gain and not (score > -150 and self._wants_a_quiet_move(position)):
            return None
        others = [move for move in (best, *others) if move != deeper]
        second, _ = self._glance.search(board, 3, others, score - 200)
        return deeper if points_lost(Cp(score), Cp(second)) >= _GLANCE_MARGIN else None

    def _may_want_capture(self, position: Position) -> bool:
        """Free pieces are so common that they are taken only from the likeliest moves."""
        board, has_room = position.board, self.quotas.has_room
        guards = board.attackers(not board.turn, position.best.to_square)
        if guards and all(board.is_pinned(not board.turn, square) for square in guards):
            return has_room("pin")
        if guards and board.gives_check(position.best) and battery(board, board.turn) > 1:
            return True
        if position.best.to_square in (F2, F7) and has_room("attackingF2F7"):
            return True
        return position.rank < 2 and has_room("winningExchange" if guards else "hangingPiece")

    def _wants_a_quiet_move(self, position: Position) -> bool:
        board, has_room = position.board, self.quotas.has_room
        if ending := ENDINGS.get(tuple(officers(board))):
            return any(map(has_room, (ending, "equality", "opposition"))) and is_simple_ending(
                board
            )
        is_likely = position.rank < 2 and has_room("defensiveMove")
        if not is_likely and not has_room("stoppingMate"):
            return False
        danger = threat_against(board)
        return has_room("stoppingMate") if danger == "mate" else bool(danger) and is_likely

    def _is_wanted(self, board: Board, move: Move, outcome: Outcome) -> bool:
        themes = pure_themes(board, [move], outcome)
        return UNNAMED not in themes and self.quotas.least_rating(board, [move], themes) == 0

    def _verify(self, board: Board, proposed: Solution, themes: set[str]) -> Found | None:
        least = self.quotas.least_rating(board, proposed.moves, themes)
        if least is None or not self._finder.confirm(board, proposed):
            return None
        rating = self._model.rate(board, proposed.moves)
        if not least <= rating <= HIGHEST_RATING:
            return None
        self._checker.game = object()
        nodes = _FEWER_NODES.get((proposed.outcome, len(proposed.moves)))
        self._checker.first_nodes = nodes or FIRST_NODES
        solution = self._checker.propose(board)
        if solution is None or not pure_themes(board, *solution):
            return None
        if nodes and len(solution.moves) != len(proposed.moves):
            return None
        solution = self._checker.confirm(board, solution)
        if solution is None:
            return None
        if solution.moves != proposed.moves:
            rating = self._model.rate(board, solution.moves)
        before = board.copy()
        moves = " ".join(move.uci() for move in [before.pop(), *solution.moves])
        names = sorted(pure_themes(board, *solution))
        found = Found(before.fen(), moves, solution.outcome, names, rating)
        return found if rating <= HIGHEST_RATING and names else None


class Journal:
    """A file with a line of JSON for each game that is mined. Several miners may share it."""

    def __init__(self, path: Path) -> None:
        self._path, self._position = path, 0
        self.seeds: set[int] = set()
        path.touch()

    def read_new(self) -> Iterator[Found]:
        with self._path.open("rb") as file:
            file.seek(self._position)
            lines = [line for line in file if line.endswith(b"\n")]
        self._position += sum(map(len, lines))
        for game in map(json.loads, lines):
            self.seeds.add(game["seed"])
            yield from (Found(*fields) for fields in game["puzzles"])

    def append(self, seed: int, puzzles: list[Found]) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(f"{json.dumps({'seed': seed, 'puzzles': puzzles})}\n".encode())


def mine(miner: Miner, journal: Journal, seeds: range) -> None:
    """Mines the games that the journal lacks, until the quotas are full."""
    quotas = miner.quotas
    for seed in seeds:
        for found in journal.read_new():
            quotas.add(found)
        if quotas.are_full():
            return
        if seed in journal.seeds:
            continue
        journal.append(seed, list(miner.mine_game(seed)))
        if seed % 100 == 0:
            lacking = {theme: quotas.themes[theme] for theme in quotas.lacking()}
            print(f"game {seed}: {quotas.total} puzzles, {quotas.hard} hard, lacking {lacking}")
