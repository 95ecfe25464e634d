"""The board with real pointers and a real layout. Its logic is in web/src/board/Board.test.tsx."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import PINNED_KNIGHT, PROMOTION


def test_legal_move_shows_before_the_server_answers(app):
    app.open_game()
    with app.move_held_back():
        app.drag("e2", "e4")
        app.expect_piece("e4", "white pawn")
        app.expect_moves(0)
    app.expect_moves(1)


def test_promotion_can_be_cancelled(app):
    app.open_game(fen=PROMOTION)
    app.drag("a7", "a8")
    expect(app.button("queen")).to_be_focused()
    app.press("Escape")
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.expect_piece("a7", "white pawn")


def test_chess960_castles_by_moving_the_king_onto_the_rook_also_on_a_flipped_board(app):
    app.open_game(fen="1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1", chess960=True)
    app.click("f1", "g1")
    app.expect_piece("g1", "white king")
    app.expect_piece("f1", "white rook")
    app.expect_moves(1)
    app.button("Flip the board").click()
    assert app.center("h1") < app.center("a8")
    app.drag("f8", "b8")
    app.expect_piece("c8", "black king")
    app.expect_piece("d8", "black rook")


def test_right_drag_draws_an_arrow_and_a_click_clears_it(app):
    app.open_game()
    app.drag("g1", "f3", button="right")
    expect(app.arrow("g1", "f3")).to_be_visible()
    app.click("a4")
    expect(app.arrow("g1", "f3")).to_have_count(0)


def test_phone_plays_by_tap_and_swipe(phone):
    phone.open_game()
    phone.tap("e2", "e4")
    phone.expect_moves(1)
    phone.swipe("e7", "e5")
    phone.expect_moves(2)
    phone.expect_piece("e5", "black pawn")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(phone.board).to_be_in_viewport(ratio=1)
    expect(phone.speech).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("device", ["app", "phone"])
def test_board_stays_put_when_a_message_appears(request, device):
    app = request.getfixturevalue(device)
    app.open_game(PINNED_KNIGHT)
    before = app.board.bounding_box()
    app.click("c3", "d5")
    expect(app.speech).to_contain_text("pinned")
    assert app.board.bounding_box() == before


def test_pieces_stay_on_their_squares_when_the_window_shrinks(app):
    app.open_game("e4 e5 Nf3")
    app.press("Home End ArrowLeft")
    app.page.set_viewport_size({"width": 900, "height": 500})
    app.expect_empty("f3")
    # Found and measured in one step, since each glide ends by replacing every piece's element.
    king = app.page.evaluate("""() => {
        const box = document.querySelector("[data-piece=wk]").getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    }""")
    assert king == pytest.approx(app.center("e1"), abs=4)
    expect(app.board).to_be_in_viewport(ratio=1)
