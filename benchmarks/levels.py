"""Measures the levels: against each other, against weak players, and beside people's moves.

python -m benchmarks.levels [ladder] [beginners] [stockfish] [people]
"""

import argparse
import math
import random
from collections.abc import Iterator
from functools import partial

from benchmarks.games import corpus, read_games
from benchmarks.match import Player, RandomMover, open_player, play_match
from kibitz import Board, Move
from kibitz.engine import Limit, PlayResult
from kibitz.engine.hanging import material_gain
from kibitz.engine.levels import LEVELS

WEAK_LEVELS = range(1, 7)
BEGINNERS_RATING = 1200
LICHESS_GAMES = ("lichess-database-2021-10.pgn", "lichess-database-sample-a.pgn")
# The top level thinks for seconds. To save hours, it is measured with far less than that.
TOP_LEVEL_LIMIT = Limit(nodes=60_000)


class Child(RandomMover):
    """A beginner who sees half of all mates in one and free pieces, and else moves at random."""

    def play(self, board: Board, limit: Limit, *, game: object) -> PlayResult:
        seen = [move for move in board.legal_moves if self.chance.random() < 0.5]
        mates = list(filter(partial(_mates, board), seen))
        prizes = [move for move in seen if material_gain(board, move) > 0]
        return PlayResult(self.chance.choice(mates or prizes or list(board.legal_moves)), None)


class WeakestStockfish:
    def __init__(self) -> None:
        self.engine = open_player("stockfish,Skill Level=0,Hash=1")

    def play(self, board: Board, limit: Limit, *, game: object) -> PlayResult:
        return self.engine.play(board, Limit(depth=3), game=game)

    def close(self) -> None:
        self.engine.close()


def _mates(board: Board, move: Move) -> bool:
    return board.gives_check(move) and board.san(move).endswith("#")


def level(number: int) -> Player:
    return open_player(f"level:{number}")


def ladder(games: int) -> None:
    for number in range(2, len(LEVELS) + 1):
        count = games if number <= 8 else games // 5
        limit = TOP_LEVEL_LIMIT if number == len(LEVELS) else Limit()
        result = play_match(level(number), level(number - 1), count, limit, adjudicate=number > 8)
        print(f"| {number} against {number - 1} | {result} |", flush=True)


def beginners(games: int) -> None:
    print(f"| 1 against random moves | {play_match(level(1), RandomMover(), games, Limit())} |")
    result = play_match(Child(), level(1), games, Limit())
    print(f"| a model of a child against 1 | {result} |", dict(result.endings))


def against_stockfish(games: int) -> None:
    for number in range(1, 9):
        result = play_match(level(number), WeakestStockfish(), games // 3, Limit())
        print(f"| {number} against Stockfish, Skill Level 0 | {result} |", flush=True)


def beginners_moves() -> Iterator[tuple[Board, Move]]:
    """Yields each position in which a beginner had a choice, with the move that was played."""
    for name in LICHESS_GAMES:
        for headers, game in read_games(corpus(f"pgn/{name}")):
            ratings = [headers.get(side, "") for side in ("BlackElo", "WhiteElo")]
            weak = [rating.isdigit() and int(rating) < BEGINNERS_RATING for rating in ratings]
            board = game.root()
            for move in game.move_stack:
                if weak[board.turn] and len(board.legal_moves) > 1:
                    yield board.copy(), move
                board.push(move)


def people(_games: int) -> None:
    moves = list(beginners_moves())
    random.Random(0).shuffle(moves)  # So that nothing is remembered from the move before.
    players: dict[str, Player] = {f"level {number}": level(number) for number in WEAK_LEVELS}
    players |= {"Stockfish, Skill Level 0": WeakestStockfish(), "random moves": RandomMover()}
    for name, player in players.items():
        same = sum(player.play(board, Limit(), game=None).move == move for board, move in moves)
        player.close()
        share = same / len(moves)
        margin = 1.96 * math.sqrt(share * (1 - share) / len(moves))
        print(f"| {name} | {len(moves):,} | {share:.1%} ± {margin:.1%} |", flush=True)


PARTS = {"ladder": ladder, "beginners": beginners, "stockfish": against_stockfish, "people": people}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=300, help="fewer for the slow matches")
    arguments = parser.parse_args()
    for name in arguments.parts or PARTS:
        PARTS[name](arguments.games)


if __name__ == "__main__":
    main()
