"""How often and how fast Kibitz tells whether a side can still mate, beside python-chess.

Run `python -m benchmarks.mate`, with KIBITZ_CORPUS naming the folder that holds `dead/`.
Times are processor times. The exit status is 1 if any answer was wrong.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from time import process_time
from typing import NamedTuple, TypeVar

import chess
import chess.pgn

from benchmarks.games import corpus
from kibitz import Board
from kibitz.mate import DEFAULT_NODES, Verdict, can_mate, is_dead

AnyBoard = TypeVar("AnyBoard", Board, chess.Board)


class Question(NamedTuple):
    fen: str
    color: bool
    label: bool | None


class Answer(NamedTuple):
    question: Question
    verdict: Verdict
    seconds: float


def real_questions(path: Path, label: bool | None) -> Iterator[Question]:
    """Reads lines of a FEN and a game's id, and asks whether the side not to move can mate."""
    for line in path.read_text().splitlines():
        fields = line.split()
        yield Question(" ".join(fields[:6]), fields[1] == "b", label)


def labelled_questions(path: Path, label: bool) -> Iterator[Question]:
    """Reads lines of a label and a FEN. `WB`, `W-`, `-B` or `--` names the sides that can mate."""
    for line in path.read_text().splitlines():
        for color, mark in ((chess.WHITE, line[0]), (chess.BLACK, line[1])):
            if (mark != "-") == label:
                yield Question(line[3:], color, label)


def answer(question: Question, nodes: int) -> Answer:
    board = Board(question.fen)
    start = process_time()
    verdict = can_mate(board, question.color, nodes=nodes)
    return Answer(question, verdict, process_time() - start)


def is_wrong(question: Question, verdict: Verdict) -> bool:
    if not verdict.possible:
        return verdict.possible is False and question.label is True
    board = chess.Board(question.fen)
    for move in verdict.line:
        board.push_uci(move.uci())
    return question.label is False or not board.is_checkmate() or board.turn == question.color


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / total:.2%})"


def microseconds(test: Callable[[AnyBoard], object], boards: list[AnyBoard]) -> str:
    start = process_time()
    for board in boards:
        test(board)
    return f"{(process_time() - start) / len(boards) * 1e6:.1f} µs"


def report(title: str, questions: list[Question], nodes: int) -> int:
    """Prints the figures of one set, and returns how many answers were wrong."""
    answers = [answer(question, nodes) for question in questions]
    decided = sum(each.verdict.possible is not None for each in answers)
    wrong = sum(is_wrong(each.question, each.verdict) for each in answers)
    times = [each.seconds * 1e3 for each in answers]
    lines = [len(each.verdict.line) for each in answers if each.verdict.possible]
    counted = sum(chess.Board(each.fen).has_insufficient_material(each.color) for each in questions)
    print(title)
    print(f"  Kibitz        {share(decided, len(answers))} decided, {wrong} wrong")
    print(f"                {mean(times):.3f} ms on average, {max(times):.1f} ms at most")
    if lines:
        print(f"                {len(lines):,} lines, of {mean(lines):.1f} half-moves on average")
    print(f"  python-chess  {share(counted, len(answers))} decided")
    return wrong


def game_positions(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as handle:
        while game := chess.pgn.read_game(handle):
            board = game.board()
            for move in game.mainline_moves():
                board.push(move)
                yield board.fen()


def report_quick_test(title: str, fens: list[str]) -> None:
    ours, theirs = [Board(fen) for fen in fens], [chess.Board(fen) for fen in fens]
    dead = sum(is_dead(board) is not None for board in ours)
    counted = sum(board.is_insufficient_material() for board in theirs)
    their_time = microseconds(chess.Board.is_insufficient_material, theirs)
    print(title)
    print(f"  Kibitz        {share(dead, len(fens))} dead, {microseconds(is_dead, ours)} each")
    print(f"  python-chess  {share(counted, len(fens))} dead, {their_time} each")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=DEFAULT_NODES, help="the budget of a call")
    nodes = parser.parse_args().nodes
    labelled = corpus("dead/labelled.txt")
    sets = {
        "Unwinnable timeouts": real_questions(corpus("dead/unwinnable-timeouts.txt"), False),
        "Final positions": real_questions(corpus("dead/final-positions.txt"), None),
        "Labelled sides that cannot mate": labelled_questions(labelled, False),
        "Labelled sides that can mate": labelled_questions(labelled, True),
    }
    wrong = sum(report(title, list(questions), nodes) for title, questions in sets.items())
    games = corpus("pgn/lichess-database-2021-10.pgn")
    report_quick_test("The quick test, after each move of real games", list(game_positions(games)))
    dead = [line[3:] for line in labelled.read_text().splitlines() if line.startswith("--")]
    report_quick_test("The quick test, on labelled dead positions", dead)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
