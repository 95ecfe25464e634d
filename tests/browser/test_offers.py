"""What the page says when an offer vanishes, and what resumes a paused game."""

import re

import pytest
from playwright.sync_api import expect


def act(app, address, action, side):
    version = app.send("GET", f"/api{address}")["version"]
    body = {"action": action, "side": side, "version": version}
    app.send("POST", f"/api{address}/actions", body)


@pytest.fixture
def offered(app):
    """The address of a game in which Black has offered a draw, with White to move."""
    address = app.open_game("e4 e5")
    act(app, address, "offer_draw", "black")
    expect(app.button("Decline")).to_be_visible()
    return address


def test_a_takeback_ends_an_offer_without_declining_it(app, offered):
    app.button("Take back").click()
    expect(app.announcement).to_have_text(
        "The move is taken back. Black to move. The offer of a draw no longer stands."
    )


def test_a_move_declines_the_other_sides_offer(app, offered):
    app.type_move("Nf3")
    expect(app.announcement).to_contain_text("The draw is declined")


def test_a_takeback_and_a_new_move_that_arrive_together_decline_nothing(visit):
    host, guest = visit(), visit()
    address = host.befriend(guest, "e4")
    act(host, address, "offer_draw", "white")
    watcher = visit()
    watcher.page.goto(address)
    expect(watcher.announcement).to_contain_text("offers a draw.")
    watcher.page.context.set_offline(True)
    expect(watcher.page.get_by_text("Reconnecting")).to_be_visible()
    act(host, address, "take_back", "white")
    act(guest, address, "accept_takeback", "black")
    host.send("POST", f"/api{address}/moves", {"move": "d4", "ply": 0})
    watcher.page.context.set_offline(False)
    expect(watcher.announcement).to_have_text(
        "The move is taken back. White pawn to d4. Black to move. "
        "The offer of a draw no longer stands."
    )


def test_a_move_ends_a_request_for_a_takeback(app, visit):
    guest = visit()
    address = app.befriend(guest, "e4")
    app.page.goto(address)
    app.button("Take back").click()
    expect(app.announcement).to_contain_text("You have asked")
    guest.send("POST", f"/api{address}/moves", {"move": "e5", "ply": 1})
    expect(app.announcement).to_contain_text("The request for a takeback no longer stands.")


def pause_on_the_computers_turn(app):
    """Tells whether the pause came before the computer's answer."""
    address = app.open_game(opponent="computer", level=10, clock={"seconds": 600})
    app.type_move("Nf3")
    app.expect_moves(2)
    app.send("POST", f"/api{address}/moves", {"move": "Ng1", "ply": 2})
    app.button("Pause").click()
    expect(app.speech).to_contain_text(re.compile("Paused|didn't go through"))
    game = app.send("GET", f"/api{address}")
    return game["paused"] and game["turn"] == "black"


def test_a_pause_on_the_computers_turn_says_that_only_resume_goes_on(app):
    assert any(pause_on_the_computers_turn(app) for _ in range(10))
    expect(app.speech).to_contain_text("the computer waits. Press Resume to go on.")
    app.click("b1", "c3")
    expect(app.speech).to_contain_text("The game is paused. Press Resume")
    app.button("Cancel it").click()
    app.button("Resume").click()
    app.expect_moves(4)
    app.button("Pause").click()
    expect(app.speech).to_contain_text("Resume, or make a move")
