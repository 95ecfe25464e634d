"""Choosing the king and then the rook means what dragging him there does."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import open_exercise

THROUGH_CHECK = "4k3/8/b7/8/8/8/8/4K2R w K - 0 1"


@pytest.mark.parametrize(
    ("options", "squares", "reason"),
    [
        ({"fen": THROUGH_CHECK}, "e1 h1", "would cross f1"),
        ({"fen": "k4r2/8/8/8/8/8/8/5KR1 w G - 0 1", "chess960": True}, "f1 g1", "out of check"),
    ],
)
def test_tapping_the_king_and_then_the_rook_gives_the_reason(phone, options, squares, reason):
    phone.open_game(**options)
    phone.tap(*squares.split())
    expect(phone.speech).to_contain_text(reason)


def test_the_keyboard_gets_the_reason_on_the_free_board(app):
    app.page.goto(f"/analysis?fen={THROUGH_CHECK}")
    app.square("e1").press("Enter")
    app.square("h1").press("Enter")
    expect(app.speech).to_contain_text("would cross f1")


def test_a_lesson_gives_the_reason(phone):
    open_exercise(phone, "castling-9")
    phone.tap("e1", "h1")
    expect(phone.speech).to_contain_text("would cross f1")


def test_a_rook_beside_a_king_that_has_left_home_is_only_another_piece(app):
    app.open_game(fen="6kr/8/8/8/8/8/P7/4K3 b - - 0 1")
    app.click("g8", "h8")
    expect(app.square("h8")).to_have_attribute("aria-pressed", "true")
    app.drag("g8", "h8")
    expect(app.speech).to_contain_text("can't take your own pieces")


def test_setting_up_a_position_knows_no_castling(app):
    app.page.goto("/analysis/setup")
    expect(app.board).to_be_visible()
    app.click("e1", "h1")
    expect(app.square("h1")).to_have_attribute("aria-pressed", "true")
    app.expect_piece("e1", "white king")
