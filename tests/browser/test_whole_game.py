"""One game at one screen, from the first page to the rematch."""

from playwright.sync_api import expect


def test_game_by_drag_click_and_keyboard_to_checkmate(app):
    app.page.goto("/")
    app.button("Two players").click()
    expect(app.speech).to_contain_text("White to move")

    for played, move in enumerate(["e2e4", "e7e6", "e4e5", "d7d5"], start=1):
        app.drag(move[:2], move[2:])
        app.expect_moves(played)
    app.click("e5", "d6")
    expect(app.speech).to_contain_text("en passant", ignore_case=True)
    app.expect_empty("d5")

    for played, move in enumerate(["Nf6", "dxc7", "Bb4"], start=6):
        app.type_move(move)
        app.expect_moves(played)
    app.drag("d2", "d4")
    expect(app.speech).to_contain_text("pinned")
    expect(app.speech).to_contain_text("FIDE")
    expect(app.ring("b4")).to_be_visible()
    expect(app.arrow("b4", "e1")).to_be_visible()
    app.expect_piece("d2", "white pawn")

    app.drag("c7", "b8")
    app.button("knight").click()
    app.expect_piece("b8", "white knight")
    app.expect_moves(9)
    expect(app.ring("b4")).to_have_count(0)
    app.click("e8", "g8")
    app.expect_piece("f8", "black rook")
    app.expect_moves(10)

    app.page.reload()
    app.expect_moves(10)
    app.expect_piece("g8", "black king")
    app.square("e2").focus()
    app.press("ArrowRight ArrowDown Enter ArrowLeft ArrowLeft 3 Space")
    app.expect_piece("d3", "white bishop")
    expect(app.announcement).to_contain_text("White bishop")

    for move in ["Ne8", "Qh5", "a6", "Qxh7"]:
        app.type_move(move)
    expect(app.result).to_contain_text("Checkmate")
    expect(app.result).to_contain_text("White wins")
    expect(app.button("Resign")).to_have_count(0)

    finished = app.page.url
    app.result.get_by_role("button", name="Rematch").click()
    expect(app.page).not_to_have_url(finished)
    app.expect_moves(0)
    app.page.go_back()
    expect(app.result).to_contain_text("Checkmate")
