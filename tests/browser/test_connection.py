"""A page follows its game through the socket, and recovers when the connection does."""

from playwright.sync_api import expect


def test_changes_made_elsewhere_appear(app):
    address = app.open_game()
    app.send("POST", f"/api{address}/moves", {"move": "e4", "ply": 0})
    app.expect_piece("e4", "white pawn")
    app.send("DELETE", f"/api{address}")
    expect(app.heading("There is no such game")).to_be_visible()


def test_watcher_sees_moves_but_cannot_act(app, visit):
    watcher = visit()
    watcher.page.goto(app.open_game())
    expect(watcher.speech).to_contain_text("watching")
    app.drag("e2", "e4")
    watcher.expect_piece("e4", "white pawn")
    watcher.click("e7")
    expect(watcher.board.locator(".selected")).to_have_count(0)
    expect(watcher.button("Resign")).to_have_count(0)


def test_move_made_offline_is_undone_and_play_resumes(app):
    app.open_game("e4")
    app.drag("e7", "e5")
    app.expect_moves(2)
    reconnecting = app.page.get_by_text("Reconnecting")
    app.page.context.set_offline(True)
    expect(reconnecting).to_be_visible()
    app.drag("d2", "d4")
    expect(app.speech).to_contain_text("can't be reached")
    app.expect_piece("d2", "white pawn")
    app.page.context.set_offline(False)
    expect(reconnecting).to_have_count(0)
    expect(app.speech).to_contain_text("White to move")
    app.drag("d2", "d4")
    app.expect_moves(3)


def test_a_server_error_is_shown_and_can_be_retried(app):
    locked = {"detail": "The database is locked."}
    app.page.route("**/api/games?*", lambda route: route.fulfill(status=503, json=locked), times=1)
    app.page.goto("/games")
    expect(app.page.get_by_text(locked["detail"])).to_be_visible()
    app.button("Try again").click()
    expect(app.heading("No games yet")).to_be_visible()


def test_a_socket_that_is_turned_away_says_why(app):
    reason = "Too many of Kibitz's pages are open. Close some."
    app.page.route_web_socket("**/live?*", lambda live: live.close(code=4429, reason=reason))
    app.open_game()
    expect(app.page.get_by_role("alert")).to_have_text(reason)
