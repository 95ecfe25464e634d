"""Reads examples.toml, whose moves come with an engine's lines and so need no search."""

import tomllib
from pathlib import Path

import chess

from kibitz import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.proofs import Proof, Threat, after_pass
from kibitz.coach.review.criticism import criticise
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.praise import explain_sound_move
from kibitz.coach.scores import Judgment
from kibitz.engine import Cp, Mate
from tests.coach.claims import verify_comment
from tests.coach.claims.case import lead_of

EXAMPLES = tomllib.loads(Path(__file__).with_name("examples.toml").read_text("utf-8"))


def evaluated(board, text):
    """Reads "+120 e4 e5 | Nf3": a score, and a line that is proved up to the bar."""
    score, *words = text.split()
    position, oracle, proof = board.copy(stack=False), chess.Board(board.fen()), None
    start = lead_of(oracle, board.turn)
    score = Mate(int(score[1:])) if score.startswith("#") else Cp(int(score))
    for word in words:
        if word != "|":
            oracle.push_uci(position.push_san(word).uci())
        elif score.is_mate():
            proof = Proof(position.move_stack, mate=score.mate())
        else:
            proof = Proof(position.move_stack, lead_of(oracle, board.turn) - start)
    return Evaluation(score, position.move_stack), proof


def checked_comment(example):
    """Returns the comment on an example's move, after checking it on the board."""
    board, oracle = Board(example["fen"]), chess.Board(example["fen"])
    if last := example.get("last"):
        oracle.push_uci(board.push_san(last).uci())
    (score, (move, *line)), played = evaluated(board, example["played"])
    best, better = evaluated(board, example.get("better", example["played"]))
    threat = "threat" in example and Threat(*evaluated(after_pass(board), example["threat"]))
    reply = Evaluation(-score, line)
    finding = Finding(best, reply, None, "only" in example, played, better, threat or None)
    if "cause" in example:
        comment = criticise(board, move, finding._replace(judgment=Judgment.MISTAKE))
    else:
        comment = explain_sound_move(board, move, finding, rating=1000)
    verify_comment(oracle, move, best.line[0], comment)
    return comment
