"""Plays games between the human-like levels, and yields the positions that could be puzzles.

Each move is drawn from `human_moves`. Three things make a game yield more than it would by itself:
the other likely moves are tried too, a move that loses outright is usually taken back, and a
`Steering` leads play towards a theme that is otherwise too rare.
"""

import math
import random
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import kibitz
from kibitz import PAWN, Board, Move, PieceType
from kibitz.engine import human_moves
from kibitz.engine.search.budget import Budget
from kibitz.engine.search.searcher import Searcher
from training.puzzles.positions import king_square
from training.puzzles.steerings import Steering

RATINGS = (800, 1000, 1200, 1400, 1650)  # Those of the levels 4 to 8.
_LEAST_CHANCE = 0.003
_FIRST_PUZZLE_PLY = 5
_DECIDED = 170  # In centipawns.
_KEEPS_BLUNDER = 0.01  # The chance that a move which decides the game is not taken back.
_PLIES_BEFORE_ENDING = 44
_ENDINGS_A_GAME = 4


class Glance:
    """Searches to a tiny depth, without the cost of `Engine`'s checks and results."""

    def __init__(self) -> None:
        self._searcher, self._budget = Searcher(1), Budget()

    def search(
        self, board: Board, depth: int, moves: list[Move] | None = None, guess: int = 0
    ) -> tuple[int, Move]:
        self._searcher.begin(board, self._budget, False)
        score, line, _ = self._searcher.search(depth, moves or list(board.legal_moves), guess)
        return score, line[0]

    def static_score(self) -> int:
        """Returns the score of the position that was searched last, as it stands."""
        return self._searcher.evaluate()


class Position(NamedTuple):
    """A position after a likely move, with what a very short search makes of it."""

    board: Board
    score: int
    """In centipawns, for the side to move."""
    best: Move
    rank: int
    """How many other moves were drawn before this one."""
    game: tuple[int, int]
    """The game's seed, and the number of the ending that was played on from it."""


class Game:
    """One game, which depends only on its seed and its steering."""

    def __init__(self, seed: int, steering: Steering, glance: Glance) -> None:
        self._seed, self._steering, self._glance = seed, steering, glance
        self._rng = random.Random(seed)
        self._ratings = self._rng.choices(RATINGS, k=2)
        self._attacker = self._rng.random() < 0.5

    def positions(self) -> Iterator[Position]:
        board = Board()
        if self._steering.kept is None:
            yield from self._play(board, 0)
            return
        while board.ply() < _PLIES_BEFORE_ENDING and not board.is_game_over():
            chances = human_moves(board, RATINGS[-1])
            board.push(*self._rng.choices(list(chances), list(chances.values())))
        for number in range(_ENDINGS_A_GAME):
            if ending := self._traded_down(board, self._steering.kept):
                yield from self._play(ending, number)

    def _play(self, board: Board, number: int) -> Iterator[Position]:
        for _ in range(self._steering.plies):
            if board.is_game_over() or board.is_repetition(2):
                return
            moves = self._draw_moves(board)
            if board.ply() + 1 < _FIRST_PUZZLE_PLY:
                board.push(moves[0])
                continue
            played = yield from self._try_all(board, moves, number)
            if played is None or (self._steering.takes_back and abs(played.score) > 4 * _DECIDED):
                return
            board.push(played.board.peek())

    def _draw_moves(self, board: Board) -> list[Move]:
        """Returns likely moves, drawn one after another without replacement."""
        chances, keys = human_moves(board, self._ratings[board.turn]), {}
        appeal = self._steering.appeal
        for move, chance in chances.items():
            if chance < _LEAST_CHANCE:
                continue
            weight = chance
            if appeal:
                board.push(move)
                weight *= math.exp(appeal(board, self._attacker))
                board.pop()
            keys[move] = self._rng.expovariate(weight)
        return sorted(keys, key=keys.__getitem__)[: self._steering.tried_moves]

    def _try_all(
        self, board: Board, moves: list[Move], number: int
    ) -> Generator[Position, None, Position | None]:
        """Returns the first move that leaves the game open, or else the most even one."""
        takes_back = self._steering.takes_back and self._rng.random() > _KEEPS_BLUNDER
        is_near, played = self._steering.is_near, None
        for rank, move in enumerate(moves):
            after = board.copy(stack=False)
            after.push(move)
            is_settled = played is not None and (not takes_back or abs(played.score) <= _DECIDED)
            is_wanted = is_near is None or is_near(after)
            if (is_settled and not is_wanted) or after.is_game_over():
                continue
            position = Position(after, *self._glance.search(after, 1), rank, (self._seed, number))
            if not is_settled and (played is None or abs(position.score) < abs(played.score)):
                played = position
            if is_wanted:
                yield position
        return played

    def _traded_down(
        self, board: Board, kept: tuple[Sequence[PieceType], Sequence[PieceType]]
    ) -> Board | None:
        """Takes pieces off the board. Returns None if it lacks one to keep, or becomes illegal."""
        pawns = self._rng.randint(*self._steering.pawns)
        pieces: dict[int, kibitz.Piece] = {}
        for side, wanted in zip((self._attacker, not self._attacker), kept, strict=True):
            squares = [king_square(board, side)]
            for piece in set(wanted):
                squares += self._some(board.pieces(piece, side), wanted.count(piece))
            if wanted and len(squares) == 1:
                return None
            squares += self._some(board.pieces(PAWN, side), pawns)
            pieces |= board.piece_map(mask=kibitz.SquareSet(squares))
            outgunned = len(kept[0]) > len(kept[1]) and self._steering.takes_back
            pawns = max(0, pawns + (3 if outgunned else self._rng.choice((-1, 0))))
        try:
            ending = Board.from_piece_map(pieces, turn=board.turn)
        except ValueError:
            return None
        ending.fullmove_number = board.fullmove_number + 15
        return ending

    def _some(self, squares: kibitz.SquareSet, count: int) -> list[int]:
        return self._rng.sample(list(squares), min(count, len(squares)))
