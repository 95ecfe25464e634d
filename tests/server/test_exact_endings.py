"""The free board gives exact results for small endings, and shows positions without kings."""

import pytest

PAWNS = "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1"


def lines(client, fen):
    return client.post("/api/analysis/lines", json={"fen": fen}).json()


def test_king_and_pawn_has_a_result_and_a_reason_in_place_of_a_score(client):
    best, *others = lines(client, "8/4k3/8/8/3KP3/8/8/8 w - - 0 1")
    assert (best["outcome"], best["pawns"], best["chance"]) == ("win", None, 100)
    assert (best["moves"][0]["san"], best["reason"]["lesson"]) == ("Ke5", "opposition")
    assert [(it["outcome"], it["reason"]) for it in others] == [("draw", None)] * 2


def test_the_outcome_is_that_of_the_side_to_move(client):
    best = lines(client, "8/4k3/8/4K3/4P3/8/8/8 b - - 0 1")[0]
    assert (best["outcome"], best["chance"]) == ("loss", 100)


@pytest.mark.compiled
def test_near_the_fiftieth_move_no_win_is_promised(client):
    assert lines(client, "8/4k3/8/8/3KP3/8/8/8 w - - 97 90")[0]["outcome"] is None


@pytest.mark.parametrize("fen", [PAWNS, "4k3/8/8/8/8/8/4P3/8 w - - 0 1"])
def test_a_position_without_both_kings_is_shown_but_reaches_no_engine(client, fen):
    line = {"fen": fen, "moves": ["e4"]}
    position = client.post("/api/analysis/position", json=line).json()
    assert (position["has_kings"], position["ending"]) == (False, None)
    assert position["legal"]
    assert client.get("/api/attackers", params={"fen": fen, "square": "d3"}).json()["squares"]
    for route in "lines", "move", "threat":
        refused = client.post(f"/api/analysis/{route}", json=line)
        assert (refused.status_code, "no king" in refused.text) == (422, True)
    assert client.post("/api/games", json={"opponent": "computer", "fen": fen}).status_code == 422


def test_another_fault_is_named_though_the_kings_are_missing(client):
    refused = client.post("/api/analysis/position", json={"fen": "P7/8/8/8/8/8/8/8 w - -"})
    assert (refused.status_code, "a8" in refused.text) == (422, True)
