"""The position editor and the free board in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import link

pytestmark = pytest.mark.compiled


def test_a_position_is_set_up_explored_and_played(app):
    app.page.goto("/analysis/setup")
    app.button("Clear").click()
    app.audit(app.speech.get_by_text("A game needs both kings"))
    for piece, square in (("White king", "g6"), ("Black king", "h8")):
        app.button(piece).click()
        app.click(square)
    app.button("Move pieces").click()
    app.button("White rook").drag_to(app.square("b2"), force=True)
    app.drag("b2", "a1")
    app.expect_piece("a1", "white rook")
    app.button("Black pawn").drag_to(app.square("c5"), force=True)
    app.expect_piece("c5", "black pawn")
    app.square("c5").drag_to(app.speech)
    app.expect_empty("c5")
    link(app, "Explore").click()

    expect(app.page.get_by_text("White can give checkmate at once.").first).to_be_visible()
    expect(app.page.get_by_title("Winning chances: White 98%")).to_be_visible()
    app.drag("a1", "a2")
    app.expect_moves(1)
    app.button("Previous move").click()
    app.type_move("Ra3")
    app.expect_piece("a3", "white rook")
    app.page.reload()
    tried = app.page.get_by_role("region", name="Other lines you tried")
    app.audit(tried)
    tried.get_by_role("button").click()
    app.expect_piece("a2", "white rook")
    app.button("What attacks?").click()
    app.click("h7")
    expect(app.speech).to_contain_text("g6")

    link(app, "Play from here").click()
    app.audit(app.page.get_by_text("Black moves first."))
    app.button("Start the game").click()
    app.expect_piece("a2", "white rook")


def test_an_impossible_position_is_explained_and_mended_by_touch_and_keys(phone):
    phone.page.goto("/analysis?fen=k7/Q7/8/8/8/8/8/K6P+w")
    expect(phone.page.get_by_text("There is a pawn on h1")).to_be_visible()
    expect(phone.button("Try again")).to_have_count(0)
    link(phone, "Set up the position").tap()
    phone.square("h1").press("Delete")
    expect(phone.announcement).to_contain_text("Black is in check from the queen on a7")
    phone.swipe("a7", "h2")
    expect(phone.announcement).to_have_text("This position can be played.")

    phone.button("Black rook").tap()
    phone.tap("d4", "e4", "d4")
    phone.page.reload()
    phone.expect_piece("e4", "black rook")
    phone.expect_empty("d4")
    phone.audit(link(phone, "Play from here"))
