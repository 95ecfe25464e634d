"""Playing by keyboard, and what a screen reader is told."""

from playwright.sync_api import expect


def test_arrow_keys_browse_earlier_moves(app):
    app.open_game("e4 d5")
    app.click("e4", "d5")
    app.expect_moves(3)
    captured = app.page.get_by_role("img", name="Captured: pawn")
    expect(captured).to_be_visible()
    app.press("ArrowLeft")
    app.expect_piece("d5", "black pawn")
    expect(captured).to_have_count(0)
    app.press("Home")
    app.expect_piece("e2", "white pawn")
    app.button("Back to the game").click()
    app.expect_piece("d5", "white pawn")


def test_keys_find_pieces_and_read_the_board(app):
    app.open_game("e4 d5")
    app.square("a1").focus()
    app.press("n n")
    expect(app.square("g1")).to_be_focused()
    app.press("o")
    expect(app.announcement).to_have_text("g1, white knight")
    app.press("m")
    expect(app.announcement).to_contain_text("f3")
    app.press("l")
    expect(app.announcement).to_contain_text("d5")
    app.press("4 Shift+Digit5 a")
    expect(app.arrow("d5", "e4")).to_be_visible()


def test_key_help_gives_the_focus_back(app):
    app.open_game()
    app.square("e2").focus()
    app.press("?")
    expect(app.page.get_by_role("dialog")).to_contain_text("What attacks this square?")
    app.press("Escape")
    expect(app.square("e2")).to_be_focused()


def test_refused_text_stays_for_correction_and_is_never_markup(app):
    app.open_game()
    app.type_move("<b>e9</b>")
    expect(app.speech).to_contain_text("isn't allowed")
    expect(app.move_field).to_have_value("<b>e9</b>")
    expect(app.speech.locator("b")).to_have_count(0)
    app.type_move("e2 e4")
    app.expect_piece("e4", "white pawn")


def test_a_whole_game_is_announced_and_the_focus_is_never_lost(app):
    app.open_game("f3 e5")
    expect(app.announcement).to_have_text(
        "White against Black. The last move: Black pawn to e5. White to move."
    )
    app.button("Offer draw").press("Enter")
    app.button("Black offers").press("Enter")
    expect(app.announcement).to_have_text("Black offers a draw.")
    app.button("Decline").press("Enter")
    expect(app.announcement).to_contain_text("The draw is declined")
    expect(app.square("e2")).to_be_focused()

    app.press("Shift+Digit7 Enter 4 Enter")
    expect(app.announcement).to_have_text("White pawn to g4.")
    app.press("f")
    expect(app.announcement).to_have_text("The board is flipped.")
    expect(app.square("g4")).to_be_focused()
    app.press("i")
    app.page.keyboard.type("Qh4\n")
    expect(app.announcement).to_contain_text("Black wins")
    expect(app.result).to_be_focused()
    app.press("Tab Enter")
    expect(app.announcement).to_have_text("White against Black. White to move.")


def test_a_promotion_and_a_checkmate_are_each_said_once(app):
    app.open_game(fen="7k/P7/6K1/8/8/8/8/8 w - - 0 1")
    app.type_move("a8Q")
    expect(app.announcement).to_contain_text("pawn to a8 and becomes a queen. Checkmate, White")
    app.page.reload()
    expect(app.announcement).to_contain_text("becomes a queen. White won by checkmate.")
