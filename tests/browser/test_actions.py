"""The buttons of a running game: takebacks, resigning, draws and premoves."""

import re

from playwright.sync_api import expect

from tests.browser.positions import FIFTY_MOVES_NEXT


def test_take_back_undoes_one_move_and_ends_an_offer_without_declining_it(app):
    app.open_game("e4 e5")
    app.button("Offer draw").click()
    app.button("Black offers").click()
    expect(app.button("Decline")).to_be_visible()
    app.button("Take back").click()
    app.expect_moves(1)
    app.expect_piece("e7", "black pawn")
    expect(app.announcement).to_have_text(
        "The move is taken back. Black to move. The offer of a draw no longer stands."
    )


def test_a_premove_is_cancelled(app, visit):
    guest = visit()
    address = app.befriend(guest, "e4")
    app.page.goto(address)
    app.expect_moves(1)
    app.click("g1", "f3")
    app.button("Cancel it").click()
    guest.send("POST", f"/api{address}/moves", {"move": "e5", "ply": 1})
    expect(app.heading("Your move")).to_be_visible()
    app.click("b1", "c3")
    app.expect_piece("c3", "white knight")
    app.expect_piece("g1", "white knight")


def test_resigning_asks_first(app):
    app.open_game("e4")
    app.button("Resign").click()
    expect(app.page.get_by_role("dialog")).to_have_accessible_description(re.compile("give up"))
    app.button("Keep playing").click()
    expect(app.speech).to_contain_text("Black to move")
    app.button("Resign").click()
    app.button("White resigns").click()
    expect(app.result).to_contain_text("Black wins")
    app.button("Hide the result").click()
    expect(app.button("Rematch")).to_have_count(1)


def test_draw_offer_is_declined_then_accepted(app):
    app.open_game("e4 e5")
    for answer in "Decline", "Accept":
        app.button("Offer draw").click()
        app.button("Black offers").click()
        app.button(answer).click()
        expect(app.button(answer)).to_have_count(0)
    expect(app.result).to_contain_text("A draw")


def test_repetition_is_claimed(app):
    app.open_game("Nf3 Nf6 Ng1 Ng8 " * 2)
    app.button("Claim the draw").click()
    expect(app.result).to_contain_text("A draw")


def test_fifty_moves_are_claimed_by_declaring_a_move(app):
    app.open_game(fen=FIFTY_MOVES_NEXT)
    app.page.get_by_label("The move to declare").select_option(label="The rook from b1 to b5")
    with app.page.expect_request("**/actions") as claim:
        app.button("Claim the draw").click()
    assert claim.value.post_data_json["move"] == "b1b5"
    expect(app.result).to_contain_text("A draw")
