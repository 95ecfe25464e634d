"""The routes for reviews, puzzles and the free board."""

import time

import pytest

from kibitz import pgn
from kibitz.coach.puzzles.files import starter_puzzles
from tests.server.friends import move, new_client, pair
from tests.support import random_game

pytestmark = pytest.mark.compiled

# White can mate on f7.
SCHOLARS = "e4 e5 Bc4 Nc6 Qh5 Nf6"


@pytest.fixture
def friend(server):
    with new_client(server.url) as opened:
        yield opened


def played(white, black, moves):
    path = pair(white, black)
    for ply, text in enumerate(moves.split()):
        move(black if ply % 2 else white, path, text, ply).raise_for_status()
    return path


def resign(white, path):
    body = {"action": "resign", "side": "white", "version": white.get(path).json()["version"]}
    white.post(f"{path}/actions", json=body).raise_for_status()


def imported(client, text):
    return "/api/games/" + client.post("/api/imports", content=text).json()["added"][0]


def reviewed(client, path):
    status = client.post(f"{path}/review").raise_for_status().json()
    while status["progress"] is not None:
        time.sleep(0.05)
        status = client.get(f"{path}/review").json()
    return status["review"]


@pytest.fixture
def long_review(client):
    """The path of a review that is under way. It would hold up those of later tests."""
    *_, board = random_game(seed=3, plies=900)
    path = imported(client, str(pgn.Game.from_board(board))) + "/review"
    client.post(path).raise_for_status()
    yield path
    client.delete(path)


def test_a_review_and_its_puzzles_are_for_the_games_own_players(client, friend, stranger):
    path = played(client, friend, f"{SCHOLARS} Qxf7")
    review = reviewed(friend, path)
    blunder = review["moves"][5]
    assert (review["sides"], blunder["judgment"]) == (["black"], "blunder")
    assert [step["san"] for step in blunder["explanation"]["line"]] == ["Nf6", "Qxf7#"]
    assert review["moves"][6]["white_chance"] == 100
    assert reviewed(client, path)["sides"] == ["white"]

    asked = [
        stranger.get(f"{path}/review"),
        stranger.post(f"{path}/review"),
        stranger.delete(f"{path}/review"),
        stranger.get(f"{path}/review/pgn"),
        stranger.post(f"{path}/review/sides", json={"sides": ["black"]}),
        stranger.post(f"{path}/review/retries", json={"ply": 6, "move": "g6"}),
    ]
    assert {answer.status_code for answer in asked} == {403}
    claimed = client.post(f"{path}/review/sides", json={"sides": ["black"]}).json()
    assert claimed["review"]["sides"] == []


def test_the_owner_reviews_a_pupils_game_whose_puzzles_stay_the_pupils(server, client, friend):
    path = played(client, friend, f"{SCHOLARS} a3")
    with new_client(server.url) as owner:
        owner.get(server.link)
        assert owner.post(f"{path}/review").status_code == 409
        resign(client, path)
        review = reviewed(owner, path)
        assert (review["moves"][6]["judgment"], review["puzzles"]) == ("blunder", 0)
        claimed = owner.post(f"{path}/review/sides", json={"sides": ["white"]}).json()
        assert claimed["review"]["sides"] == []
    assert reviewed(client, path)["puzzles"] == 1


def test_a_mistake_is_retried_and_its_puzzle_is_the_players_alone(client, friend):
    path = played(client, friend, f"{SCHOLARS} a3")
    resign(client, path)
    reviewed(client, path)

    def retry(ply, text):
        return client.post(f"{path}/review/retries", json={"ply": ply, "move": text})

    assert retry(7, "Qxf7").json()["good"]
    assert not retry(7, "a4").json()["good"]
    assert retry(7, "Ke3").json()["refusal"]["reason"] == "wrong_shape"
    assert [retry(ply, "d4").status_code for ply in (-1, 0, 1, 8)] == [409] * 4

    puzzle = "/api/puzzles/" + client.get("/api/practice/next?theme=mine").json()["id"]
    assert client.get(puzzle).json()["origin"] == {"game_id": path.split("/")[-1], "ply": 7}
    assert friend.get(puzzle).status_code == 404
    assert friend.post(f"{puzzle}/hints", json={"moves": []}).status_code == 404


def test_the_engine_gives_no_help_with_a_game_in_play(client, friend):
    path = played(client, friend, SCHOLARS)
    line = {"moves": SCHOLARS.split()}
    copy = imported(client, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. a3 *")
    assert client.post(f"{path}/review").status_code == 409
    assert client.post(f"{copy}/review").status_code == 409
    assert client.post("/api/analysis/lines", json=line).status_code == 409

    resign(client, path)
    best = client.post("/api/analysis/lines", json=line).json()[0]
    assert (best["pawns"], best["mate"], best["chance"]) == (None, 1, 97.5)


def test_play_goes_on_beside_a_review_that_only_its_requester_stops(client, friend, long_review):
    path = played(client, friend, "f3 e5 g4 Qh4")
    assert client.get(long_review).json()["progress"] is not None

    client.post(f"{path}/review").raise_for_status()
    friend.delete(f"{path}/review")
    status = client.get(f"{path}/review").json()
    assert status["progress"] is not None or status["review"]
    assert client.delete(long_review).status_code == 204
    assert not any(client.get(long_review).json().values())


def test_a_puzzle_keeps_its_themes_back_and_a_hint_counts_as_a_miss(client):
    puzzle = next(one for one in starter_puzzles() if one.mate_in == 1)
    path = f"/api/puzzles/{puzzle.id}"
    assert client.get(path).json()["themes"] == []
    hints = client.post(f"{path}/hints", json={"moves": []}).json()
    assert hints["piece"]["squares"] == [puzzle.solution[0][:2]]
    solved = client.post(f"{path}/answers", json={"moves": puzzle.solution}).json()
    assert solved["solved"]
    assert "Mate in one" in solved["themes"]
    practice = client.get("/api/practice").json()
    assert (practice["tried"], practice["solved"]) == (1, 0)


@pytest.mark.parametrize("route", ["position", "lines"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"fen": "kk6/8/8/8/8/8/8/7K w - -"}, "king"),
        ({"moves": ["e4", "e4"]}, "refusal"),
        ({"moves": ["0000"]}, "can't pass"),
        ({"moves": ["Nf3"] * 1001}, "at most 1000"),
    ],
)
def test_the_free_board_refuses_a_bad_line_with_its_cause(client, route, line, cause):
    answer = client.post(f"/api/analysis/{route}", json=line)
    assert answer.status_code == 422
    assert cause in answer.text
