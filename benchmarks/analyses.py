"""The beginners' games that the coach is measured on, and their analyses, kept in a folder.

A hash of its address makes each game of two players under 1200 a development game or a held-out
one. Only development games may be looked at while changing the coach.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from benchmarks.games import corpus
from kibitz import Board, pgn
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.findings import GameAnalysis
from kibitz.engine import Engine

BEGINNER = 1200
FEWEST_PLIES = 10


class AnalysedGame(NamedTuple):
    name: str
    game: pgn.Game
    board: Board
    """The final position, with the game's moves."""
    analysis: GameAnalysis
    seconds: float
    """The processor time that the analysis took."""


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--development", action="store_true", help="not the held-out games")
    parser.add_argument("--cache", type=Path, help="a folder that keeps what has been searched")


def chosen_games(options: argparse.Namespace) -> Iterator[AnalysedGame]:
    for game in islice(beginners_games(development=options.development), options.games):
        yield analysed(game, options.cache)


def beginners_games(*, development: bool) -> Iterator[pgn.Game]:
    for game in pgn.read_games(corpus("games/lichess-analysed-1.pgn.zst")):
        ratings = [game.headers.get(tag, "?") for tag in ("WhiteElo", "BlackElo")]
        if not all(rating.isdigit() and int(rating) < BEGINNER for rating in ratings):
            continue
        is_development = crc32(name_of(game).encode()) % 2 == 0
        if is_development == development and game.end().ply() >= FEWEST_PLIES:
            yield game


def name_of(game: pgn.Game) -> str:
    return game.headers["Site"].rpartition("/")[2]


def analysed(game: pgn.Game, cache: Path | None) -> AnalysedGame:
    """Analyses a game with the built-in engine, unless the folder has that analysis already."""
    name, board = name_of(game), game.end().board()
    path = cache and cache / f"{name}.json"
    if path and path.exists():
        data = json.loads(path.read_text("utf-8"))
    else:
        started = time.process_time()
        data = analyse_game(board, EngineEvaluator(Engine())).as_data()
        data |= {"seconds": time.process_time() - started, "uci": list(map(str, board.move_stack))}
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(data), "utf-8")
    return AnalysedGame(name, game, board, GameAnalysis.from_data(data), data["seconds"])
