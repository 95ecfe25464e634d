"""The routes that explain any move, and what it threatens."""

import pytest

from tests.server.friends import move, pair
from tests.support import after

pytestmark = pytest.mark.compiled

RAID = ["e4", "e5", "Bc4", "Nc6", "Qh5"]


def ask(client, question, **body):
    return client.post(f"/api/analysis/{question}", json=body)


def sans(answer):
    return [step["san"] for step in answer["line"]]


def test_a_move_is_judged_with_its_proof_and_a_threat_is_shown(client):
    answer = ask(client, "move", moves=[*RAID, "Nf6"]).json()
    assert (answer["judgment"], answer["instead"]) == ("blunder", False)
    assert sans(answer) == ["Nf6", "Qxf7#"]
    threat = ask(client, "threat", moves=RAID).json()
    assert (sans(threat), threat["line"][0]["side"]) == (["Qxf7#"], "white")
    assert ask(client, "threat", moves=["e4"]).json()["line"] == []
    assert ask(client, "threat", moves=["e4", "f5", "Qh5"]).status_code == 200  # It is check.


@pytest.mark.parametrize(("question", "moves"), [("move", []), ("threat", [*RAID, "a6", "Qxf7"])])
def test_a_question_without_an_answer_is_refused(client, question, moves):
    assert ask(client, question, moves=moves).status_code == 409


def test_no_question_helps_with_a_game_in_play(client, stranger):
    moves = ["h4", "a5", "Rh3", "Ra6"]
    path = pair(client, stranger)
    for ply, text in enumerate(moves):
        move((client, stranger)[ply % 2], path, text, ply).raise_for_status()
    fen = after(" ".join(moves)).fen()
    asked = [
        ask(client, "move", moves=moves),
        ask(client, "move", fen=fen, moves=["e4"]),
        ask(client, "move", moves=[*moves, "e4", "e5", "d4"]),
        ask(client, "threat", fen=fen),
        ask(client, "threat", fen=fen.replace(" w ", " b ")),  # Its threat is the player's move.
    ]
    assert [answer.status_code for answer in asked] == [409] * 5
