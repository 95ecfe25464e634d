"""The keys that ask about the board tell the truth, whichever position is shown and to whom."""

from playwright.sync_api import expect

from tests.browser.positions import FOOLS_MATE


def expect_answer(app, square, key, answer):
    app.square(square).press(key)
    expect(app.announcement).to_contain_text(answer)


def test_an_earlier_position_has_its_own_moves(app):
    app.open_game("O-O Kd7", fen="r3k3/p7/8/8/8/8/7P/4K2R w K - 0 1")
    app.press("ArrowLeft")
    expect_answer(app, "a7", "m", "The black pawn on a7 can go to a")
    expect_answer(app, "g1", "m", "The white king on g1 has to wait: it is Black's turn.")
    expect_answer(app, "g1", "l", "castles")
    app.press("Home")
    expect_answer(app, "e1", "m", "g1 by castling")
    expect_answer(app, "e1", "l", "The position before the first move.")


def test_after_the_end_only_earlier_positions_have_moves(app):
    app.open_game(FOOLS_MATE)
    expect_answer(app, "a2", "m", "The game is over")
    expect_answer(app, "a2", "i", "No move can be typed here.")
    app.press("Home")
    expect_answer(app, "g1", "m", "The white knight on g1 can go to")
    expect_answer(app, "a1", "m", "The white rook on a1 has no move now.")


def test_the_waiting_player_and_a_watcher_hear_the_moves_of_the_side_to_move(visit):
    host, guest, watcher = visit(), visit(), visit()
    address = host.befriend(guest)
    for app in guest, watcher:
        app.page.goto(address)
        expect(app.announcement).to_be_attached()
        expect_answer(app, "e2", "m", "The white pawn on e2 can go to")
        expect_answer(app, "e7", "m", "The black pawn on e7 has to wait: it is White's turn.")
