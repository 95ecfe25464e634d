"""axe-core on each page and main state. The course's and the coach's are with their own tests."""

from tests.browser.positions import FIFTY_MOVES_NEXT, FOOLS_MATE, PINNED_KNIGHT, PROMOTION


def test_pages_pass_axe(app):
    app.page.goto("/games")
    app.audit(app.heading("No games yet"))
    app.create_game("e4")
    pages = {"/": "Continue playing", "/play": "Set up a game", "/nowhere": "no such page"}
    pages |= {"/me": "You on another", "/club": "can't be shown"}
    for address, heading in pages.items():
        app.page.goto(address)
        app.audit(app.heading(heading))


def test_forms_and_their_faults_pass_axe(phone):
    phone.page.goto("/play?opponent=friend&fen=8/8")
    phone.page.get_by_label("Your nickname").fill("Axel")
    phone.page.get_by_label("Custom").check()
    phone.button("Make the invitation").click()
    phone.audit(phone.page.get_by_role("alert"))
    phone.page.goto("/games")
    phone.button("Import").click()
    phone.page.get_by_label("Or paste games here").fill("1. e4 e5 2. Bb6")
    phone.audit(phone.heading("Import games"))
    phone.button("Import the text").click()
    phone.audit(phone.page.get_by_role("listitem").get_by_role("link"))
    phone.page.get_by_role("button", name="Delete").click()
    phone.audit(phone.heading("Delete this game?"))


def test_game_passes_axe(app):
    app.open_game(PINNED_KNIGHT)
    app.click("c3", "d5")
    app.audit(app.ring("b4"))
    app.button("Keyboard help").click()
    app.audit(app.heading("Playing by keyboard"))
    app.open_game(fen=FIFTY_MOVES_NEXT)
    app.audit(app.button("Claim the draw"))
    app.open_game(fen=PROMOTION)
    app.click("a7", "a8")
    app.audit(app.button("queen"))
    app.open_game(FOOLS_MATE)
    app.audit(app.result)
    app.open_game(opponent="computer", clock={"seconds": 5})
    app.button("Coach").click()
    app.page.context.set_offline(True)
    app.audit(app.page.get_by_text("Reconnecting"))


def test_friends_and_the_club_pass_axe(server, app, phone):
    app.send("PUT", "/api/me/name", {"name": "Audited"})
    address = app.create_game(opponent="friend", clock={"seconds": 600})
    app.send("PUT", f"/api{address}/listing", {"listed": True})
    app.page.goto(address)
    app.audit(app.heading("Or read out the code"))
    phone.page.goto("/friends")
    challenge = phone.page.get_by_role("link", name="Audited")
    phone.audit(challenge)
    challenge.click()
    phone.audit(phone.button("Join"))
    phone.send("POST", f"/api{address}/join")
    phone.page.reload()
    app.button("Offer draw").click()
    app.button("Yes, offer it").click()
    phone.audit(phone.button("Accept"))
    phone.button("Call off").click()

    app.page.goto(server.link.removeprefix(server.url))
    app.page.goto("/club")
    app.audit(app.heading("The club"))
    app.page.locator(".members a").last.click()
    app.audit(app.heading("Lessons"))
