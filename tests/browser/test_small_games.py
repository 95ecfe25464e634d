"""Small games in Chromium."""

from playwright.sync_api import expect

from tests.browser.learner import link


def test_a_lesson_leads_to_a_game_against_the_computer_that_survives_a_reload(phone):
    phone.page.goto("/learn/rook/done")
    phone.page.get_by_role("link", name="Rook against pawns").tap()
    phone.audit(phone.button("Start the game"))
    phone.button("Start the game").tap()
    expect(phone.speech).to_contain_text("The rook wins by taking all four pawns")
    phone.tap("h1", "g2")
    phone.audit(phone.speech.get_by_text("FIDE"))
    phone.tap("h1", "h2")
    phone.expect_moves(2)
    phone.page.reload()
    phone.expect_piece("h2", "white rook")
    phone.button("Take back").tap()
    phone.expect_piece("h1", "white rook")


def test_friends_play_by_a_link_and_go_on_to_a_rematch(visit):
    host, guest = visit(), visit()
    host.page.goto("/small-games/first-capture")
    host.page.get_by_text("A friend on another device").click()
    host.button("Make the invitation").click()
    guest.page.goto(host.page.get_by_role("textbox", name="link").input_value())
    guest.button("Join the game").click()
    for player, move in (host, "e4"), (guest, "d5"), (host, "exd5"):
        expect(player.heading("Your move")).to_be_visible()
        player.type_move(move)
    expect(host.heading("You win!")).to_be_visible()
    expect(guest.speech).to_contain_text("White has made the first capture")
    guest.button("Play again").click()
    host.button("Join the next game").click()
    expect(guest.heading("Your move")).to_be_visible()
    expect(host.heading("White to move")).to_be_visible()
    expect(link(host, "New game")).to_be_visible()
