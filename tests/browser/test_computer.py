"""Games against the computer: levels, hints and the coach."""

import pytest
from playwright.sync_api import expect

from kibitz.app.services import Services
from tests.app.scripted import BEFORE_SCHOLARS_MATE, scripted_game

BEFORE_FOOLS_MATE = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def test_one_click_starts_a_game_and_a_takeback_undoes_the_reply_too(app):
    app.page.goto("/")
    app.button("Play the computer").click()
    expect(app.page.get_by_text("Pip (level 1)", exact=True)).to_be_visible()
    app.drag("e2", "e4")
    app.expect_moves(2)
    expect(app.heading("Your move")).to_be_visible()
    app.button("Take back").click()
    app.expect_moves(0)


def test_opponent_colour_and_odds_are_chosen_and_the_computer_opens(phone):
    phone.page.goto("/play")
    phone.page.get_by_role("radio", name="Lily").check()
    expect(phone.page.get_by_text("Level 3, estimated rating")).to_be_visible()
    phone.page.get_by_label("Black").check()
    phone.page.get_by_label("With odds").check()
    phone.page.get_by_label("Rook").check()
    phone.button("Start the game").click()
    phone.expect_moves(1)
    phone.expect_empty("a1")
    assert phone.center("e8")[1] > phone.center("e1")[1]


def test_a_hint_rings_the_piece_and_then_draws_its_move(app):
    app.open_game(opponent="computer", fen=MATE_IN_ONE)
    app.button("Hint").click()
    expect(app.ring("a1")).to_be_visible()
    expect(app.arrow("a1", "a8")).to_have_count(0)
    app.button("Hint").click()
    expect(app.arrow("a1", "a8")).to_be_attached()


@pytest.mark.compiled
def test_the_coach_offers_to_take_back_a_move_that_allows_mate(app):
    app.open_game(opponent="computer", level=9, fen=BEFORE_FOOLS_MATE)
    app.button("Coach").click()
    app.drag("g2", "g4")
    expect(app.speech).to_contain_text("That allows checkmate")
    app.button("Take it back").click()
    app.expect_piece("g2", "white pawn")
    app.drag("g2", "g4")
    app.button("Play on").click()
    expect(app.result).to_contain_text("Black wins")


def test_a_declined_draw_is_said(app):
    app.open_game(opponent="computer")
    app.button("Offer draw").click()
    app.button("Yes, offer it").click()
    expect(app.speech).to_contain_text("declined")


def test_a_win_is_celebrated_and_remembered_and_the_next_opponent_is_offered(app, server):
    app.page.goto("/play")
    app.button("Start the game").click()
    expect(app.board).to_be_visible()
    player = app.send("GET", "/api/me")["id"]
    with Services(server.home) as services:
        game = scripted_game(services, player, BEFORE_SCHOLARS_MATE)
    app.page.goto(f"/games/{game.row.id}")
    app.type_move("Qxf7")
    expect(app.result.get_by_role("img", name="Beaten on your own")).to_be_visible()
    expect(app.page.locator(".confetti")).to_be_visible()
    app.page.emulate_media(reduced_motion="reduce")
    expect(app.page.locator(".confetti")).to_be_hidden()
    app.audit(app.button("Play Clover, level 2"))

    app.page.goto("/play")
    expect(app.page.get_by_role("radio", name="Pip Level 1 Beaten on your own")).to_be_attached()
    # The suggestion comes before the last choice, which was Pip.
    expect(app.page.get_by_role("radio", name="Clover")).to_be_checked()
    app.page.go_back()
    app.button("Play Clover, level 2").click()
    expect(app.page.get_by_text("Clover (level 2)", exact=True)).to_be_visible()
