"""Plays a match from a book of openings, each with both colours.

    python -m benchmarks.match kibitz stockfish,UCI_LimitStrength=true,UCI_Elo=2600 --clock 5+0.05

A player is `random`, `level:N`, `kibitz`, `stockfish` or the path of a UCI engine, and may be
followed by options.
"""

import argparse
import math
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Protocol

from benchmarks.games import corpus, read_games, stockfish
from kibitz import Board
from kibitz.engine import Engine, EngineError, Limit, PlayResult, SimpleEngine

KIBITZ_UCI = [sys.executable, "-m", "kibitz", "uci"]
DECIDED = 600  # Centipawns, if both engines say so for `DECIDED_PLIES` running.
DECIDED_PLIES = 4


class Player(Protocol):
    def play(self, board: Board, limit: Limit, *, game: object) -> PlayResult: ...
    def close(self) -> None: ...


class RandomMover:
    def __init__(self) -> None:
        self.chance = random.Random(0)

    def play(self, board: Board, limit: Limit, *, game: object) -> PlayResult:
        return PlayResult(self.chance.choice(board.legal_moves), None)

    def close(self) -> None:
        pass


@dataclass
class Result:
    """The first player's points in each game, and how the games ended."""

    points: list[float] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, points: float, ending: str) -> None:
        self.points.append(points)
        self.endings[f"{('lost', 'drawn', 'won')[int(2 * points)]} by {ending}"] += 1

    def score(self) -> tuple[float, float]:
        """Returns the mean score and its 95% margin. An opening's two games are one sample."""
        pairs = [statistics.mean(self.points[at : at + 2]) for at in range(0, len(self.points), 2)]
        spread = statistics.stdev(pairs) if len(pairs) > 1 else 1
        return statistics.mean(pairs), 1.96 * spread / math.sqrt(len(pairs))

    def __str__(self) -> str:
        score, margin = self.score()
        wins, draws, losses = map(self.points.count, (1, 0.5, 0))
        return f"{len(self.points)} | +{wins} ={draws} -{losses} | {score:.1%} ± {margin:.1%}"


def open_player(description: str) -> Player:
    name, *options = description.split(",")
    if name == "random":
        return RandomMover()
    engine: Engine | SimpleEngine
    if name.startswith("level:"):
        level = int(name.removeprefix("level:"))
        engine = Engine(level, seed=level)
    else:
        program = stockfish() if name == "stockfish" else name
        engine = SimpleEngine.popen_uci(KIBITZ_UCI if name == "kibitz" else program)
    engine.configure(dict(option.split("=", 1) for option in options))
    return engine


def openings() -> Iterator[Board]:
    book = read_games(corpus("openings/balanced-book-8-moves.pgn"))
    return cycle(board for _, board in book)


def play_game(
    white: Player, black: Player, board: Board, limit: Limit, adjudicate: bool = False
) -> tuple[float, str]:
    """Returns White's points and the reason. A draw is claimed as soon as it is on the board."""
    game = object()
    clocks = [limit.black_clock, limit.white_clock]
    verdicts = []
    while not (outcome := board.outcome()):
        if board.is_repetition() or board.is_fifty_moves():
            return 0.5, "repetition" if board.is_repetition() else "fifty moves"
        now = replace(limit, black_clock=clocks[0], white_clock=clocks[1])
        started, loss = time.perf_counter(), float(not board.turn)
        try:
            result = (white if board.turn else black).play(board, now, game=game)
        except EngineError as error:
            return loss, str(error)
        if (clock := clocks[board.turn]) is not None:
            if (left := clock - (time.perf_counter() - started)) < 0:
                return loss, "time"
            clocks[board.turn] = left + (limit.white_inc or 0)
        assert result.move
        board.push(result.move)
        verdicts.append(_verdict(result))
        if adjudicate and abs(sum(verdicts[-DECIDED_PLIES:])) == DECIDED_PLIES:
            return float(verdicts[-1] > 0), "adjudication"
    points = 0.5 if outcome.winner is None else float(outcome.winner)
    return points, outcome.termination.name.lower().replace("_", " ")


def _verdict(result: PlayResult) -> int:
    """Returns 1 if the engine thinks that White has won, -1 if Black has, or else 0."""
    score = result.info["score"].white().score(mate_score=10_000) if "score" in result.info else 0
    return (score >= DECIDED) - (score <= -DECIDED)


def play_match(
    first: Player, second: Player, games: int, limit: Limit, adjudicate: bool = False
) -> Result:
    """Plays each opening with both colours, and then closes both players."""
    result = Result()
    try:
        for opening in islice(openings(), (games + 1) // 2):
            for white, black in ((first, second), (second, first)):
                points, ending = play_game(white, black, opening.copy(), limit, adjudicate)
                result.add(points if white is first else 1 - points, ending)
            print(result, end="\r", file=sys.stderr, flush=True)
    finally:
        first.close()
        second.close()
    return result


def clock(text: str) -> Limit:
    seconds, increment = map(float, text.split("+"))
    return Limit(white_clock=seconds, black_clock=seconds, white_inc=increment, black_inc=increment)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--clock", type=clock, default=Limit(), help="seconds+increment")
    parser.add_argument("--nodes", type=int, help="for each move")
    parser.add_argument("--adjudicate", action="store_true", help="end games that are decided")
    arguments = parser.parse_args()
    limit = replace(arguments.clock, nodes=arguments.nodes)
    first, second = map(open_player, arguments.players)
    result = play_match(first, second, arguments.games, limit, arguments.adjudicate)
    print(f"{' against '.join(arguments.players)} | {result}")
    for ending, count in result.endings.most_common():
        print(f"{count:5} {ending}")


if __name__ == "__main__":
    main()
