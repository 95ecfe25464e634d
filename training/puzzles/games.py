"""Plays games between the human-like levels, and yields the positions that could be puzzles.

Each move is drawn from `human_moves`. Three things make a game yield more than it would by itself:
the other likely moves are tried too, a move that loses outright is usually taken back, and a
`Steering` leads play towards a theme that is otherwise too rare.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import kibitz
from kibitz import BISHOP, F2, F7, KNIGHT, PAWN, QUEEN, ROOK, Board, Color, Move, PieceType
from kibitz.engine import human_moves
from kibitz.engine.search.budget import Budget
from kibitz.engine.search.searcher import Searcher
from kibitz.reasons.board_queries import between, offset
from training.puzzles.positions import OFFICERS, king_square, open_neighbours, successors

RATINGS = (800, 1000, 1200, 1400, 1650)  # Those of the levels 4 to 8.
_LEAST_CHANCE = 0.003
_FIRST_PUZZLE_PLY = 5
_DECIDED = 170  # In centipawns.
_KEEPS_BLUNDER = 0.01  # The chance that a move which decides the game is not taken back.
_PLIES_BEFORE_ENDING = 44
_ENDINGS_A_GAME = 4
_HOME_RANKS = {True: kibitz.SquareSet(range(8)), False: kibitz.SquareSet(range(56, 64))}


def _knight_hops(start: int) -> dict[int, int]:
    hops, queue = {start: 0}, [start]
    for square in queue:
        for other in kibitz.SQUARES:
            if other not in hops and sorted(map(abs, offset(square, other))) == [1, 2]:
                hops[other] = hops[square] + 1
                queue.append(other)
    return hops


_KNIGHT_HOPS = [_knight_hops(square) for square in kibitz.SQUARES]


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


class Steering(NamedTuple):
    plies: int = 70
    tried_moves: int = 16
    appeal: Callable[[Board, Color], float] | None = None
    """Scores a position for the attacker. Each point makes the move to it e times as likely."""
    kept: tuple[Sequence[PieceType], Sequence[PieceType]] | None = None
    """The attacker's and the defender's pieces in an ending, which is played on from the game."""
    pawns: tuple[int, int] = (0, 8)
    """The fewest and the most pawns that the attacker keeps in that ending."""
    takes_back: bool = True


def smothering(board: Board, attacker: Color) -> float:
    """Prefers a king that is shut in, best of all in a corner, with a knight closing in."""
    king = king_square(board, not attacker)
    hops = [_KNIGHT_HOPS[king][one] for one in board.pieces(KNIGHT, attacker)]
    nearest = min((abs(count - 2) for count in hops), default=6)
    neighbours = len(board.attacks(king))
    return -2.5 * open_neighbours(board, not attacker) - 1.5 * nearest - 1.2 * neighbours


def battery(board: Board, attacker: Color) -> float:
    """Prefers a line to the king with one piece of the attacker's on it, which could check too."""
    king, best = king_square(board, not attacker), 0.0
    for slider in board.attackers(attacker, king, kibitz.SquareSet()):
        blockers = [one for one in between(slider, king) if board.piece_at(one)]
        own = [one for one in blockers if board.color_at(one) == attacker]
        if len(own) == 1 and board.piece_type_at(own[0]) != PAWN and len(blockers) <= 2:
            best = max(best, 3 if len(blockers) == 1 else 1)
    if best == 3 and any(
        len(after.checkers()) > 1 for _, after in _attackers_moves(board, attacker)
    ):
        return 7
    return best


def mate_threat(board: Board, attacker: Color) -> float:
    """Prefers a threat of mate by the attacker, and until then pieces that bear on the king."""
    near = board.attacks(king_square(board, not attacker))
    pressure = 0.6 * min(5, sum(len(board.attackers(attacker, one)) for one in near))
    if board.turn == attacker or pressure < 1:
        return pressure
    return pressure + 4 * any(
        after.is_checkmate() for _, after in _attackers_moves(board, attacker)
    )


def _attackers_moves(board: Board, attacker: Color) -> Iterator[tuple[Move, Board]]:
    """Yields the attacker's moves with the positions after them, whoever's turn it is."""
    if board.turn != attacker:
        if board.is_check():
            return
        board = board.copy(stack=False)
        board.push(Move.null())
    yield from successors(board)


def cramped_piece(board: Board, attacker: Color) -> float:
    """Prefers a piece of the defender's that has left home, and has few safe squares."""
    fewest = 3
    for piece in (KNIGHT, BISHOP, QUEEN):
        for square in board.pieces(piece, not attacker) - _HOME_RANKS[not attacker]:
            exits = (one for one in board.attacks(square) if board.color_at(one) != (not attacker))
            fewest = min(fewest, sum(not board.is_attacked_by(attacker, one) for one in exits))
    return (3.5, 3, 1.5, 0)[fewest]


def lone_guard(board: Board, attacker: Color) -> float:
    """Prefers an attacked piece with a single guard, best of all if that is attacked as well."""
    best = 0.0
    for piece in OFFICERS:
        for square in board.pieces(piece, not attacker):
            guards = board.attackers(not attacker, square)
            if len(guards) == 1 and board.is_attacked_by(attacker, square):
                best = max(best, 4 if board.is_attacked_by(attacker, *guards) else 1.5)
    return best


def pressure_on_f7(board: Board, attacker: Color) -> float:
    return 1.5 * min(2, len(board.attackers(attacker, F7 if attacker else F2)))


def cramped_king(board: Board, attacker: Color) -> float:
    king = king_square(board, not attacker)
    flights = sum(not board.is_attacked_by(attacker, one) for one in board.attacks(king))
    return -flights - 0.7 * kibitz.square_distance(king, king_square(board, attacker))


# The steerings that make each rare theme likely. All other themes come from plain games.
STEERINGS = {
    "smotheredMate": [Steering(60, 14, smothering)],
    "doubleCheck": [Steering(70, 14, battery)],
    "stoppingMate": [Steering(70, 10, mate_threat)],
    "trappedPiece": [Steering(64, 14, cramped_piece)],
    "capturingDefender": [Steering(64, 14, lone_guard)],
    "deflection": [Steering(70, 14, lone_guard)],
    "attackingF2F7": [Steering(22, 14, pressure_on_f7)],
    "backRankMate": [
        Steering(20, 8, kept=([ROOK, ROOK, QUEEN], [ROOK, ROOK, QUEEN]), pawns=(5, 8))
    ],
    "skewer": [Steering(30, 10, kept=([ROOK, BISHOP], [ROOK, ROOK]), pawns=(2, 5))],
    "avoidingStalemate": [
        Steering(50, 3, cramped_king, kept, (0, 2), takes_back=False)
        for kept in (
            ([QUEEN], []),
            ([QUEEN, ROOK], []),
            ([QUEEN, BISHOP], []),
            ([ROOK, KNIGHT], []),
        )
    ],
    "pawnEndgame": [Steering(40, 3, kept=([], []), pawns=(2, 5))],
    "promotion": [
        Steering(50, 5, kept=([piece], [piece]), pawns=(3, 6)) for piece in (BISHOP, ROOK)
    ],
    "opposition": [Steering(40, 3, kept=([], []), pawns=(1, 2))],
    "equality": [Steering(40, 3, kept=([], []), pawns=(1, 3))],
    "rookEndgame": [Steering(40, 6, kept=([ROOK], rooks), pawns=(0, 3)) for rooks in ([], [ROOK])],
    "queenEndgame": [Steering(30, 8, kept=([QUEEN], [QUEEN]), pawns=(1, 4))],
}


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
            tried = [found for move in moves if (found := self._try(board, move, number))]
            if not tried:
                return
            played = self._choose(tried)
            yield from (one._replace(rank=rank) for rank, one in enumerate(tried))
            board.push(played.board.peek())
            if self._steering.takes_back and abs(played.score) > 4 * _DECIDED:
                return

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

    def _try(self, board: Board, move: Move, number: int) -> Position | None:
        after = board.copy(stack=False)
        after.push(move)
        if after.is_game_over():
            return None
        return Position(after, *self._glance.search(after, 1), 0, (self._seed, number))

    def _choose(self, tried: list[Position]) -> Position:
        """Returns the first move drawn that leaves the game open, or else the most even one."""
        if not self._steering.takes_back or self._rng.random() < _KEEPS_BLUNDER:
            return tried[0]
        return min(tried, key=lambda one: max(_DECIDED, abs(one.score)))

    def _traded_down(
        self, board: Board, kept: tuple[Sequence[PieceType], Sequence[PieceType]]
    ) -> Board | None:
        """Takes pieces off the board. Returns None if it lacks one to keep, or becomes illegal."""
        pawns = self._rng.randint(*self._steering.pawns)
        pieces = {}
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
