"""Children who share a browser, and the owner who hands one over."""

import re

from playwright.sync_api import expect

from kibitz.app.services import Services
from tests.browser.app import App
from tests.browser.conftest import PHONE


def named(app, name):
    return app.send("PUT", "/api/me/name", {"name": name})["id"]


def sign_in(app, server):
    app.page.goto(server.link.removeprefix(server.url))


def expect_player(app, name):
    expect(app.page.get_by_role("link", name="Who's playing?")).to_contain_text(name)


def test_a_lesson_left_open_earns_the_next_player_nothing(app):
    named(app, "Amy")
    app.page.goto("/learn/rook/1")
    expect(app.board).to_be_visible()
    app.send("POST", "/api/me/switch", {"id": None, "name": "Ben"})
    app.drag("c2", "c7")
    question = app.page.get_by_role("alertdialog")
    expect(question).to_contain_text("belongs to “Amy”, but “Ben” is now playing")
    app.audit(question)
    app.press("Escape Escape")
    expect_player(app, "Amy")
    assert not any(app.send("GET", "/api/lessons/rook")["stars"])
    app.button("Go on as Amy").click()
    expect(question).to_have_count(0)
    with app.page.expect_response("**/exercises/1"):
        app.drag("c2", "c7")
    assert app.send("GET", "/api/me")["name"] == "Amy"
    assert any(app.send("GET", "/api/lessons/rook")["stars"])


def test_forgetting_shows_the_way_back_and_never_forgets_another(phone):
    named(phone, "Cleo")
    phone.page.goto("/me")
    phone.button("Forget me on this device").click()
    link = phone.page.get_by_role("dialog").get_by_label("The link", exact=True).input_value()
    phone.audit(phone.button("Forget me"))
    phone.send("POST", "/api/me/switch", {"id": None, "name": "Dan"})
    phone.button("Forget me").click()
    phone.button("Change to Dan").click()
    expect_player(phone, "Dan")
    phone.button("Cleo").click()
    expect_player(phone, "Cleo")
    phone.button("Forget me on this device").click()
    phone.button("Forget me").click()
    expect_player(phone, "A guest")
    phone.page.goto(link)
    expect_player(phone, "Cleo")


def test_another_name_on_the_join_form_is_another_player(app, visit):
    address = visit().create_game(opponent="friend", color="black")
    named(app, "Eli")
    app.page.goto(address)
    app.page.get_by_label("Your nickname").fill("Fay")
    app.button("Join").click()
    app.audit(app.button("Play as Fay"))
    app.button("Play as Fay").click()
    expect(app.page.locator(".player.white")).to_contain_text("Fay")
    app.drag("e2", "e4")
    app.expect_moves(1)
    assert [other["name"] for other in app.send("GET", "/api/me")["others"]] == ["Eli"]


def test_the_owner_is_asked_about_a_guest_hands_over_and_returns_by_pin(server, visit):
    app = visit(**PHONE)
    game = app.create_game("e4")
    sign_in(app, server)
    app.audit(app.heading("Was that you?"))
    app.button("No, keep it apart").click()
    assert app.send("GET", f"/api{game}")["seats"] == []
    club = App(app.page.context.new_page())
    club.page.goto("/club")
    expect(club.heading("The club")).to_be_visible()

    app.page.goto("/me")
    app.page.get_by_role("button", name=re.compile(r"A guest #\d")).click()
    app.audit(app.heading("Hand this browser over?"))
    app.page.get_by_label("A new PIN").fill("2718")
    app.button("Hand over").click()
    expect_player(app, "A guest #")
    club.page.get_by_role("link", name="My games").click()
    expect(club.page.get_by_role("alertdialog")).to_contain_text("no longer signed in")

    app.page.get_by_role("button", name="the owner").click()
    for pin in ("1111", "2718"):
        app.page.get_by_label("The owner's PIN").fill(pin)
        app.press("Enter")
        if pin == "1111":
            expect(app.page.get_by_role("alert")).to_contain_text("Tries left: 4")
    app.button("Remove the PIN").click()
    app.page.get_by_role("link", name="you?").click()
    app.button("Yes, add it to mine").click()
    expect(app.heading("Was that you?")).to_have_count(0)
    assert app.send("GET", f"/api{game}")["seats"] == ["white", "black"]


def test_a_used_link_says_how_to_get_a_fresh_one(server, app, visit):
    link = server.link.removeprefix(server.url)
    visit().page.goto(link)
    app.page.goto(link)
    expect(app.page.get_by_role("alert")).to_contain_text("kibitz link")


def test_the_club_shows_marks_and_lets_a_player_back_in(server, app, visit):
    pupil = visit()
    player = named(pupil, "0 Marks")
    with Services(server.home) as services:
        for lesson, stars in [("final-test", 0), ("rook", 2)]:
            status = services.learning.overview(player).status(lesson)
            for index in range(len(status.stars)):
                services.learning.record(player, status, index, stars)
    rooks = len(status.stars)
    sign_in(app, server)
    app.page.goto("/club")
    row = app.page.get_by_role("link", name="0 Marks")
    expect(row).to_contain_text("The final test: 0 of 30 right")
    app.audit(row)
    row.click()
    app.audit(app.page.get_by_text(f"{rooks} of {rooks} done, {2 * rooks} of {3 * rooks} stars"))
    app.button("Give them a new link").click()
    app.page.get_by_label("Also stop their old links").check()
    app.audit(app.button("Make the link"))
    app.button("Make the link").click()
    link = app.page.get_by_label("The link", exact=True).input_value()
    pupil.page.goto("/")
    pupil.audit(pupil.page.get_by_text("has been signed out"))
    pupil.page.goto(link)
    expect_player(pupil, "0 Marks")
