"""Reviews beginners' games, and measures whether the comments are true and whether they say why.

    python -m benchmarks.sentences [--games 200] [--development] [--cache FOLDER] [--sample N]

Stockfish checks each claim of material or mate (`benchmarks.claim_checker`), and python-chess each
sentence about the board (`tests.coach.claims`). `--sample` instead prints so many criticisms, drawn
at random, to be read against the board.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from benchmarks.analyses import AnalysedGame, add_options, chosen_games
from benchmarks.claim_checker import NODES, ClaimChecker, Verdict
from kibitz import Board
from kibitz.coach.review.comments import Comment
from kibitz.coach.review.game_review import ReviewedMove, build_review

OPENING_MOVES = 10
SEED = 1


class Remark(NamedTuple):
    game: str
    board: Board
    """The position before the move."""
    move: ReviewedMove
    comment: Comment

    def __str__(self) -> str:
        board, move, comment = self.board, self.move, self.comment
        return (
            f"{self.game} {board.fen()}\n"
            f"  move: {board.variation_san([move.move])}, {move.judgment or 'good'},"
            f" {move.before} to {move.after}\n"
            f"  text: {comment.message()}\n"
            f"  cause: {comment.cause}, gain: {comment.gain}\n"
            f"  line: {board.variation_san(comment.line)}\n"
            f"  best: {board.variation_san(move.best)}"
        )


def remarks_on(game: AnalysedGame) -> Iterator[Remark]:
    board = game.board.root()
    for move in build_review(game.board, game.analysis).moves:
        if move.comment:
            yield Remark(game.name, board.copy(stack=False), move, move.comment)
        board.push(move.move)


def check(remark: Remark, checker: ClaimChecker) -> tuple[str, Verdict] | None:
    """Returns the kind of claim and its verdict, or None if the comment makes no such claim."""
    fen, line = remark.board.fen(), [move.uci() for move in remark.comment.line]
    end = remark.board.copy()
    for move in remark.comment.line:
        end.push(move)
    if end.is_checkmate():
        return "mate", checker.check_mate(fen, line)
    if gain := remark.comment.gain:
        return "material", checker.check_gain(fen, line, gain)
    return None


def measure(games: Iterable[AnalysedGame], checker: ClaimChecker | None) -> Counter[str]:
    """Prints each sentence that is false or doubted, and returns the counts."""
    false_claims = import_module("tests.coach.claims").false_claims  # Tests have no types.
    counts = Counter[str]()
    for game in games:
        counts["games"] += 1
        for fault in false_claims(game.board, build_review(game.board, game.analysis)):
            counts["false"] += 1
            print(f"False: {game.name} {fault}")
        for remark in remarks_on(game):
            counts.update(["comments", *groups_of(remark)])
            if checker and (checked := check(remark, checker)):
                kind, verdict = checked
                counts.update(
                    [kind, "claims"] + verdict.upheld * [f"{kind} upheld", "claims upheld"]
                )
                if not verdict.upheld:
                    counts["a pawn short"] += verdict.short_by == 1 < abs(remark.comment.gain or 0)
                    print(f"Doubted: {remark}\n  found: {verdict.found}")
    return counts


def groups_of(remark: Remark) -> Iterator[str]:
    is_early = remark.move.judgment and remark.board.fullmove_number <= OPENING_MOVES
    for group, belongs in (("serious", remark.move.is_serious), ("early", is_early)):
        if belongs:
            yield group
            if remark.comment.cause not in (None, "material"):
                yield f"{group} explained"


def report(counts: Counter[str]) -> None:
    def share(part: str, whole: str) -> str:
        return f"{counts[part]} of {counts[whole]} ({counts[part] / max(1, counts[whole]):.1%})"

    print(f"{counts['games']} games, {counts['comments']} comments, {counts['false']} false")
    print(f"Claims upheld: {share('claims upheld', 'claims')}")
    print(f"  of material: {share('material upheld', 'material')}")
    print(f"  of mate: {share('mate upheld', 'mate')}")
    print(f"  doubted, but won to within a pawn: {counts['a pawn short']}")
    print(f"Mistakes and blunders with an idea: {share('serious explained', 'serious')}")
    print(f"Criticisms in moves 1 to 10 with an idea: {share('early explained', 'early')}")


def print_sample(games: Iterable[AnalysedGame], size: int, earlier: str) -> None:
    """Draws from the criticisms that name an idea, since the others give no reason to judge."""
    remarks = (remark for game in games for remark in remarks_on(game) if remark.move.judgment)
    # A repeat only refers back to the first comment, which may be drawn itself.
    firsts = (remark for remark in remarks if remark.move.repeats is None)
    named = [remark for remark in firsts if remark.comment.cause not in (None, "material")]
    named = [remark for remark in named if remark.board.fen() not in earlier]
    for number, remark in enumerate(random.Random(SEED).sample(named, size), start=1):
        print(f"{number}. {remark}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--apart-from", type=Path, help="an earlier sample, not to draw again")
    parser.add_argument("--checker-nodes", type=int, default=NODES)
    parser.add_argument("--no-check", action="store_true", help="leave out Stockfish")
    options = parser.parse_args()
    if options.sample:
        earlier = options.apart_from.read_text("utf-8") if options.apart_from else ""
        print_sample(chosen_games(options), options.sample, earlier)
    elif options.no_check:
        report(measure(chosen_games(options), None))
    else:
        with ClaimChecker(options.cache, options.checker_nodes) as checker:
            report(measure(chosen_games(options), checker))


if __name__ == "__main__":
    main()
