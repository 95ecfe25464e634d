"""Measures the levels: beside people's moves and blunders, against each other, and their habits.

python -m benchmarks.levels [model] [people] [blunders] [ladder] [beginners] [habits] [speed]
"""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from benchmarks.blunders import Judge
from benchmarks.match import Player, RandomMover, Result, play_game
from benchmarks.rated_games import RatedGame, Split, rated_games
from kibitz import BLACK, KNIGHT, PAWN, QUEEN, WHITE, Board, Move, parse_square, square_rank
from kibitz.engine import Engine, Limit, PlayResult, human_moves
from kibitz.engine.hanging import material_gain
from kibitz.engine.human.styles import Style
from kibitz.engine.levels import LEVELS

LEVELS_WITH_A_BAND = range(4, 8)
HALF_A_BAND = 100
FIRST_PLY = 10  # Move 6, before which a book would do.
A_PIECE = 200  # The least that losing a piece costs, since it may have taken a pawn.
# The top level thinks for seconds. To save hours, it is measured with far less than that.
TOP_LEVEL_LIMIT = Limit(nodes=60_000)
HABIT_LEVEL = 4


@dataclass(frozen=True)
class Settings:
    games: int
    split: Split
    seed: int

    def level(self, number: int, style: Style | None = None) -> Engine:
        return Engine(number, seed=100 * self.seed + number, style=style)

    def band(self, number: int) -> range:
        rating = LEVELS[number - 1].rating
        return range(rating - HALF_A_BAND, rating + HALF_A_BAND)


class Child(RandomMover):
    """A beginner who sees half of all mates in one and free pieces, and else moves at random."""

    def play(self, board: Board, limit: Limit, *, game: object) -> PlayResult:
        seen = [move for move in board.legal_moves if self.chance.random() < 0.5]
        mates = list(filter(partial(_mates, board), seen))
        prizes = [move for move in seen if material_gain(board, move) > 0]
        return PlayResult(self.chance.choice(mates or prizes or list(board.legal_moves)), None)


def _mates(board: Board, move: Move) -> bool:
    return board.gives_check(move) and board.san(move).endswith("#")


@cache
def held_out(split: Split) -> list[RatedGame]:
    games = list(rated_games(split))
    random.Random(0).shuffle(games)
    return games


def choices(split: Split, ratings: range) -> Iterator[tuple[Board, Move, int]]:
    """Yields the turns from move 6 on in which a player of such a rating had a choice."""
    for game in held_out(split):
        for board, move, rating in game.turns():
            if rating in ratings and board.ply() >= FIRST_PLY and len(board.legal_moves) > 1:
                yield board, move, rating


def share(hits: list[bool]) -> str:
    mean = statistics.fmean(hits)
    return f"{mean:.1%} ± {1.96 * math.sqrt(mean * (1 - mean) / len(hits)):.1%}"


def model(settings: Settings) -> None:
    """Prints how often the model's likeliest move is the person's, on every third turn."""
    hits, turns = defaultdict(list), choices(settings.split, range(800, 1700))
    for board, move, rating in islice(turns, 0, None, 3):
        is_hit = next(iter(human_moves(board, rating))) == move
        lowest = 800 + (rating - 800) // 300 * 300
        hits[f"{lowest} to {lowest + 300}"].append(is_hit)
        hits["all"].append(is_hit)
    for name, found in sorted(hits.items()):
        print(f"| {name} | {len(found):,} | {share(found)} |")


def gives_a_piece_away(board: Board, move: Move) -> bool:
    """Returns whether the move puts a piece where it is simply taken."""
    return board.piece_type_at(move.from_square) != PAWN and material_gain(board, move) <= -A_PIECE


def people(settings: Settings) -> None:
    """Prints how often a level plays its band's move, and how often each gives a piece away."""
    for number in LEVELS_WITH_A_BAND:
        engine, same, ours, theirs = settings.level(number), [], [], []
        turns = choices(settings.split, settings.band(number))
        for board, played, _ in islice(turns, 40 * settings.games):
            move = chosen(engine, board)
            same.append(move == played)
            ours.append(gives_a_piece_away(board, move))
            theirs.append(gives_a_piece_away(board, played))
        gifts = f"{share(ours)} | {share(theirs)} | {sum(ours) / sum(theirs):.2f}"
        print(f"| {number} | {len(same):,} | {share(same)} | {gifts} |", flush=True)


def chosen(engine: Engine, board: Board) -> Move:
    move = engine.play(board, Limit()).move
    assert move
    return move


def self_play(engine: Engine) -> list[Move]:
    board = Board()
    play_game(engine, engine, board, Limit())
    return list(board.move_stack)


def blunders(settings: Settings) -> None:
    """Prints the blunders per move in a level's games with itself, and in its band's games."""
    count = settings.games * 3 // 10  # Judging a game takes far longer than playing it.
    with Judge() as judge:
        for number in LEVELS_WITH_A_BAND:
            engine, band = settings.level(number), settings.band(number)
            ours = judge.rates((self_play(engine), (BLACK, WHITE)) for _ in range(count))
            theirs = judge.rates(islice(_games_of(settings.split, band), count))
            pairs = zip(ours, theirs, strict=True)
            cells = [f"{one} | {other} | {one.mean / other.mean:.2f}" for one, other in pairs]
            print(f"| {number} | {' | '.join(cells)} |", flush=True)


def _games_of(split: Split, band: range) -> Iterator[tuple[list[Move], list[bool]]]:
    for game in held_out(split):
        if colors := [color for color in (BLACK, WHITE) if game.ratings[color] in band]:
            yield game.moves, colors


def match(first: Player, second: Player, games: int, limit: Limit | None = None) -> Result:
    """Plays whole games from the usual start, since the levels vary their own openings."""
    result = Result()
    for _ in range(games // 2):
        for white, black in ((first, second), (second, first)):
            points, ending = play_game(white, black, Board(), limit or Limit())
            result.add(points if white is first else 1 - points, ending)
    return result


def step(settings: Settings, number: int) -> None:
    """Prints a level's score against the one below. The slower levels play fewer games."""
    games = settings.games // (1 if number < 8 else 2 if number < 10 else 20)
    limit = TOP_LEVEL_LIMIT if number == 10 else None
    result = match(settings.level(number), settings.level(number - 1), games, limit)
    print(f"| {number} against {number - 1} | {result} |", flush=True)


def ladder(settings: Settings) -> None:
    for number in range(2, len(LEVELS) + 1):
        step(settings, number)


def beginners(settings: Settings) -> None:
    result = match(settings.level(1), RandomMover(), settings.games // 5)
    print(f"| 1 against random moves | {result} |")
    result = match(Child(), settings.level(1), settings.games // 2)
    print(f"| a model of a child against 1 | {result} |", dict(result.endings))


def _raids(board: Board, move: Move) -> bool:
    rank = square_rank(move.to_square)
    has_left_home = (rank if board.turn else 7 - rank) >= 2
    is_queen = board.piece_type_at(move.from_square) == QUEEN
    return board.fullmove_number <= 4 and is_queen and has_left_home


def _attacks_f7_with_a_knight(board: Board, move: Move) -> bool:
    posts = [parse_square(name) for name in (("g5", "e5") if board.turn else ("g4", "e4"))]
    is_knight = board.piece_type_at(move.from_square) == KNIGHT
    return board.fullmove_number <= 8 and is_knight and move.to_square in posts


def _takes_a_pawn(board: Board, move: Move) -> bool:
    return board.piece_type_at(move.to_square) == PAWN


def _trades(board: Board, move: Move) -> bool:
    victim = board.piece_type_at(move.to_square)
    return board.is_capture(move) and victim not in (None, PAWN) and not material_gain(board, move)


HABITS: dict[Style, Callable[[Board, Move], bool]] = {
    Style.QUEEN_RAIDER: _raids,
    Style.F7_ATTACKER: _attacks_f7_with_a_knight,
    Style.PAWN_GRABBER: _takes_a_pawn,
    Style.TRADER: _trades,
}


def habit_counts(
    engine: Engine, opponent: Engine, shows: Callable[[Board, Move], bool], games: int
) -> Iterable[int]:
    """Yields how many of the engine's first 20 moves show the habit, with each colour in turn."""
    for game in range(games):
        board, count = Board(), 0
        while board.ply() < 40 and not board.is_game_over():
            is_ours = board.turn == game % 2
            move = chosen(engine if is_ours else opponent, board)
            count += is_ours and shows(board, move)
            board.push(move)
        yield count


def habits(settings: Settings) -> None:
    """Prints the share of games that show a habit, and its moves a game, with it and without."""
    opponent = Engine(HABIT_LEVEL, seed=settings.seed)
    for style, shows in HABITS.items():
        cells = []
        for engine in (settings.level(HABIT_LEVEL, style), settings.level(HABIT_LEVEL)):
            counts = list(habit_counts(engine, opponent, shows, settings.games // 4))
            cells.append(
                f"{statistics.fmean(map(bool, counts)):.0%}, {statistics.mean(counts):.1f}"
            )
        print(f"| {style} | {' | '.join(cells)} |", flush=True)


def speed(settings: Settings) -> None:
    """Prints the median and the 99th percentile of the processor time that a move takes."""
    turns = islice(choices(settings.split, range(800, 1700)), 0, 10_000, 20)
    boards = [board.copy() for board, _, _ in turns]
    tasks: dict[str, Callable[[Board], object]] = {"human_moves": partial(human_moves, rating=1200)}
    tasks |= {f"level {n}": partial(chosen, settings.level(n)) for n in range(1, len(LEVELS))}
    for name, task in tasks.items():
        times = []
        for board in boards:
            started = time.process_time()
            task(board)
            times.append(1000 * (time.process_time() - started))
        cuts = statistics.quantiles(times, n=100)
        print(f"| {name} | {cuts[49]:.1f} ms | {cuts[98]:.1f} ms |")


PARTS = {
    part.__name__: part for part in (model, people, blunders, ladder, beginners, habits, speed)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--tuning", action="store_true", help="use other games and seeds")
    arguments = parser.parse_args()
    split: Split = "validation" if arguments.tuning else "test"
    settings = Settings(arguments.games, split, seed=1 if arguments.tuning else 2)
    for name in arguments.parts or PARTS:
        PARTS[name](settings)


if __name__ == "__main__":
    main()
