"""Answers retries and own-mistake puzzles with Stockfish's best move, and counts the refusals.

    python -m benchmarks.answers [--games 200] [--development] [--cache FOLDER] [--every N]

Where Stockfish chooses the move that the review gave, or the move of the game, nothing is searched.
The first is always accepted, and the second is refused.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import chess

from benchmarks.analyses import AnalysedGame, add_options, chosen_games
from benchmarks.claim_checker import ClaimChecker
from kibitz import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.feedback import judge_answer, judge_retry
from kibitz.coach.review.game_review import ReviewedMove, build_review
from kibitz.engine import Engine

NODES = 150_000


def mistakes(game: AnalysedGame) -> Iterator[tuple[Board, ReviewedMove]]:
    board = game.board.root()
    for move in build_review(game.board, game.analysis).moves:
        if move.is_serious:
            yield board.copy(), move
        board.push(move.move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--every", type=int, default=1, help="only one mistake in so many")
    options = parser.parse_args()
    found = (mistake for game in chosen_games(options) for mistake in mistakes(game))
    evaluator, counts = EngineEvaluator(Engine()), Counter[str]()
    with ClaimChecker(options.cache) as checker:
        for board, mistake in islice(found, 0, None, options.every):
            move = board.parse_uci(checker.answer(chess.Board(board.fen()), NODES).move.uci())
            counts.update(["retries"] + mistake.makes_puzzle * ["puzzles"])
            if move == mistake.best[0]:
                continue
            answers = {"retries": judge_retry(board, mistake, move, evaluator)}
            if mistake.makes_puzzle:
                answers["puzzles"] = judge_answer(board, mistake.best[0], move, evaluator)
            for kind, feedback in answers.items():
                if not feedback.good:
                    counts[f"{kind} refused"] += 1
                    played, best = board.san(mistake.move), board.san(mistake.best[0])
                    print(
                        f"{kind}: {board.fen()} {board.san(move)} for {played}, not {best}:",
                        end=" ",
                    )
                    print(feedback.message)
    for kind in ("retries", "puzzles"):
        refused = counts[f"{kind} refused"]
        print(f"{refused} of {counts[kind]} {kind} refused ({refused / max(1, counts[kind]):.1%})")


if __name__ == "__main__":
    main()
