"""Games between two devices, from the invitation to the rematch."""

import re

from playwright.sync_api import expect

from tests.browser.positions import FOOLS_MATE


def invite(host, nickname, clock=None):
    host.page.goto("/play?opponent=friend")
    host.page.get_by_label("Your nickname").fill(nickname)
    if clock:
        host.page.get_by_label(clock, exact=True).check()
    host.button("Make the invitation").click()
    return host.page.get_by_role("textbox", name="The link").input_value()


def join(guest, nickname):
    guest.page.get_by_label("Your nickname").fill(nickname)
    guest.button("Join").click()
    expect(guest.board).to_be_visible()


def test_a_timed_game_with_a_watcher_a_dropped_connection_a_takeback_and_a_rematch(
    app, phone, visit
):
    ann, bo, watcher = app, phone, visit()
    link = invite(ann, "Ann", "10 + 5")
    expect(ann.page.get_by_alt_text("QR code")).to_be_visible()
    watcher.page.goto(link)
    expect(watcher.heading("Ann invites you")).to_be_visible()
    bo.page.goto("/friends")
    bo.page.get_by_label("a code").fill(ann.page.locator(".code").inner_text())
    bo.button("Find the game").click()
    join(bo, "<b>Bo</b>")
    expect(ann.page.locator(".player.black")).to_contain_text("<b>Bo</b>here")

    ann.drag("f2", "f3")
    bo.expect_piece("f3", "white pawn")
    bo.tap("f8", "c5")
    expect(bo.speech).to_contain_text("in the way")
    bo.tap("e7", "e5")
    ann.expect_piece("e5", "black pawn")

    bo.page.context.set_offline(True)
    expect(bo.page.get_by_text("Reconnecting")).to_be_visible()
    ann.drag("a2", "a3")
    watcher.expect_moves(3)
    bo.page.context.set_offline(False)
    bo.expect_piece("a3", "white pawn")
    expect(bo.page.get_by_role("timer", name="Black's clock")).to_have_text(re.compile("9:[0-5]"))

    ann.button("Take back").click()
    bo.button("Accept").click()
    for player in (ann, bo, watcher):
        player.expect_moves(2)
    bo.tap("d8", "h4")
    expect(bo.heading("A planned move")).to_be_visible()
    ann.drag("g2", "g4")
    expect(watcher.result).to_contain_text("<b>Bo</b> wins")

    ann.result.get_by_role("button", name="Rematch").click()
    bo.result.get_by_role("button", name="Accept rematch").click()
    expect(watcher.page.locator(".player.white")).to_contain_text("<b>Bo</b>")
    bo.expect_moves(0)
    bo.tap("e2", "e4")
    ann.expect_piece("e4", "white pawn")


def test_an_open_challenge_is_accepted_from_the_lobby_and_called_off(app, visit):
    invite(app, "Challenger")
    app.page.get_by_label("Post an open challenge").click()
    guest = visit()
    guest.page.goto("/friends")
    guest.page.get_by_role("link", name="Challenger").click()
    join(guest, "Guest")
    guest.button("Call off").click()
    expect(app.result).to_contain_text("Called off")


def test_without_sharing_the_invitation_says_how_to_let_others_in(server, visit):
    local = visit(base_url=server.url)
    invite(local, "Local")
    expect(local.page.get_by_text("kibitz serve --share")).to_be_visible()


def test_players_take_turns_at_one_browser_and_the_owner_removes_one(server, app, visit):
    app.create_game("e4")
    app.page.goto("/me")
    app.page.get_by_label("Your nickname").fill("Leaver")
    app.button("Save").click()
    expect(app.button("Saved")).to_be_visible()
    app.button("Somebody new").click()
    expect(app.button("Leaver")).to_be_visible()
    app.page.get_by_role("link", name="My games").click()
    expect(app.heading("No games yet")).to_be_visible()

    owner = visit()
    owner.page.goto(server.link.removeprefix(server.url))
    owner.page.get_by_role("link", name="Who's playing?").click()
    owner.page.get_by_role("link", name="The club").click()
    owner.button("Invite players").click()
    expect(owner.page.get_by_label("The link", exact=True)).to_have_value(re.compile(r":\d+/$"))
    owner.button("Close").click()
    owner.page.get_by_text("Leaver").click()
    owner.page.get_by_role("link", name="Black to move").click()
    expect(owner.board).to_be_visible()
    owner.page.go_back()
    owner.button("Remove this player").click()
    owner.button("Remove").click()
    expect(owner.heading("The club")).to_be_visible()
    expect(owner.page.get_by_role("link", name="Leaver")).to_have_count(0)


def test_a_move_is_never_made_in_a_position_that_a_takeback_has_brought_back(app, visit):
    address, other = app.create_game(opponent="friend"), visit()
    other.send("POST", f"/api{address}/join")
    for ply, move in enumerate(["e4", "d5", "exd5", "Qxd5"]):
        [app, other][ply % 2].send("POST", f"/api{address}/moves", {"move": move, "ply": ply})
    for player in (app, other):
        player.page.goto(address)
    app.button("Take back").click()
    with app.move_held_back():
        app.drag("b1", "c3")
        other.button("Accept").click()
        app.expect_moves(2)
    expect(app.speech).to_contain_text("has changed")
    app.expect_piece("b1", "white knight")


def test_a_rematch_is_withdrawn_and_then_declined(app, visit):
    address, other = app.create_game(opponent="friend"), visit()
    other.send("POST", f"/api{address}/join")
    for ply, move in enumerate(FOOLS_MATE.split()):
        [app, other][ply % 2].send("POST", f"/api{address}/moves", {"move": move, "ply": ply})
    for player in (app, other):
        player.page.goto(address)
    expect(other.result).to_contain_text("You win")
    app.result.get_by_role("button", name="Rematch").click()
    expect(other.button("Decline")).to_be_visible()
    app.result.get_by_role("button", name="Withdraw offer").click()
    expect(other.announcement).to_have_text("The offer of a rematch is off.")
    expect(app.speech).not_to_contain_text("declined")
    app.result.get_by_role("button", name="Rematch").click()
    other.button("Decline").click()
    expect(app.speech).to_contain_text("has declined the rematch")
