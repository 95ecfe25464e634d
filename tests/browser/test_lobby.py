"""Open challenges, races for a seat, and an opponent who is removed."""

from playwright.sync_api import expect

from kibitz.app.services import Services


def challenge(maker, name):
    maker.send("PUT", "/api/me/name", {"name": name})
    address = maker.create_game(opponent="friend")
    maker.page.goto(address)
    with maker.page.expect_response("**/listing"):
        maker.page.get_by_label("Post an open challenge").click()
    return address


def notice(app, name):
    return app.page.get_by_role("region", name=name)


def test_a_challenge_follows_its_maker_who_is_brought_to_the_game(app, phone):
    address = challenge(phone, "Wanderer")
    phone.page.goto("/friends")
    phone.audit(phone.page.get_by_role("link", name="Your challenge"))
    phone.page.get_by_role("link", name="Learn").click()
    app.page.goto("/friends")
    listed = app.page.get_by_role("link", name="Wanderer")
    expect(listed).to_be_visible()

    phone.page.context.set_offline(True)
    expect(notice(phone, "Your challenge")).to_contain_text("out of the lobby")
    phone.page.context.set_offline(False)
    expect(notice(phone, "Your challenge")).to_contain_text("is open")

    app.send("PUT", "/api/me/name", {"name": "Taker"})
    app.send("POST", f"/api{address}/join")
    expect(notice(phone, "Your challenge")).to_contain_text("Taker has accepted")
    phone.tap("e2", "e4")
    phone.expect_moves(1)
    phone.page.go_back()
    expect(phone.board).to_have_count(0)
    expect(notice(phone, "Your challenge")).to_have_count(0)


def test_a_maker_in_the_midst_of_another_game_is_told_but_not_taken_away(app, visit):
    address = challenge(app, "Busy")
    other = app.open_game("e4")
    expect(notice(app, "Your challenge")).to_contain_text("is open")
    visit().send("POST", f"/api{address}/join")
    expect(notice(app, "Your challenge")).to_contain_text("Somebody has accepted")
    assert app.page.url.endswith(other)
    app.page.get_by_role("link", name="Go to the game").click()
    app.expect_moves(0)


def test_a_challenge_is_withdrawn_from_any_page(app, visit):
    challenge(app, "Fickle")
    app.page.goto("/learn")
    guest = visit()
    guest.page.goto("/friends")
    expect(guest.page.get_by_role("link", name="Fickle")).to_be_visible()
    app.button("Withdraw").dblclick()
    expect(guest.page.get_by_role("link", name="Fickle")).to_have_count(0)
    expect(notice(app, "Your challenge")).to_have_count(0)


def test_whoever_loses_the_race_for_a_seat_is_told(app, visit):
    address = challenge(app, "Popular")
    typing, in_lobby = visit(), visit()
    typing.page.goto(address)
    expect(typing.heading("Popular invites you")).to_be_visible()
    in_lobby.page.goto("/friends")
    link = in_lobby.page.get_by_role("link", name="Popular").get_attribute("href")
    visit().send("POST", f"/api{address}/join")
    in_lobby.page.goto(link)
    for loser in (typing, in_lobby):
        expect(notice(loser, "The seat")).to_contain_text("Somebody else took the free seat")
    typing.audit(typing.board)
    expect(app.board).to_be_visible()
    expect(notice(app, "The seat")).to_have_count(0)


def test_a_guest_is_told_that_the_invitation_was_withdrawn(app, visit):
    guest = visit()
    guest.page.goto(challenge(app, "Gone"))
    expect(guest.heading("Gone invites you")).to_be_visible()
    app.button("Cancel the invitation").click()
    expect(guest.heading("The invitation was withdrawn")).to_be_visible()


def test_the_opponent_of_a_removed_player_is_told_and_keeps_the_game(server, app, visit):
    address, other = app.create_game(opponent="friend"), visit()
    other.send("PUT", "/api/me/name", {"name": "Expelled"})
    other.send("POST", f"/api{address}/join")
    app.page.goto(address)
    app.drag("e2", "e4")
    expect(app.speech).to_contain_text("Waiting for Expelled")
    with Services(server.home) as services:
        services.players.remove(other.send("GET", "/api/me")["id"])
    expect(app.speech).to_contain_text("removed one of the players")
    expect(app.page.get_by_role("main")).not_to_contain_text("Expelled")
    expect(app.button("Rematch")).to_have_count(0)
    app.page.reload()
    app.expect_moves(1)
