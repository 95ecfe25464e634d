"""Games against the computer: levels, hints and the coach."""

import pytest
from playwright.sync_api import expect

BEFORE_FOOLS_MATE = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def test_one_click_starts_a_game_and_a_takeback_undoes_the_reply_too(app):
    app.page.goto("/")
    app.button("Play the computer").click()
    expect(app.page.get_by_text("Newcomer (level 1)", exact=True)).to_be_visible()
    app.drag("e2", "e4")
    app.expect_moves(2)
    expect(app.heading("Your move")).to_be_visible()
    app.button("Take back").click()
    app.expect_moves(0)


def test_level_and_colour_are_chosen_and_the_computer_opens(phone):
    phone.page.goto("/play")
    phone.page.get_by_label("3", exact=True).check()
    expect(phone.page.get_by_text("Learner.")).to_be_visible()
    phone.page.get_by_label("Black").check()
    phone.button("Start the game").click()
    phone.expect_moves(1)
    assert phone.center("e8")[1] > phone.center("e1")[1]


def test_a_hint_rings_the_piece_and_then_draws_its_move(app):
    app.open_game(opponent="computer", fen=MATE_IN_ONE)
    app.button("Hint").click()
    expect(app.ring("a1")).to_be_visible()
    expect(app.arrow("a1", "a8")).to_have_count(0)
    app.button("Hint").click()
    expect(app.arrow("a1", "a8")).to_be_attached()


@pytest.mark.compiled
def test_the_coach_offers_to_take_back_a_move_that_allows_mate(app):
    app.open_game(opponent="computer", level=9, fen=BEFORE_FOOLS_MATE)
    app.button("Coach").click()
    app.drag("g2", "g4")
    expect(app.speech).to_contain_text("That allows checkmate")
    app.button("Take it back").click()
    app.expect_piece("g2", "white pawn")
    app.drag("g2", "g4")
    app.button("Play on").click()
    expect(app.result).to_contain_text("Black wins")


def test_a_declined_draw_is_said_and_three_wins_suggest_the_next_level(app):
    for _ in range(2):
        app.create_game("Ra8", opponent="computer", fen=MATE_IN_ONE)
    app.open_game(opponent="computer")
    app.button("Offer draw").click()
    app.button("Yes, offer it").click()
    expect(app.speech).to_contain_text("declined")
    app.open_game("Ra8", opponent="computer", fen=MATE_IN_ONE)
    app.button("Play level 2").click()
    expect(app.page.get_by_text("Beginner (level 2)", exact=True)).to_be_visible()


def test_a_suggested_level_comes_before_the_last_choice(app):
    app.page.goto("/play")
    app.button("Start the game").click()
    expect(app.board).to_be_visible()
    for _ in range(3):
        app.create_game("Ra8", opponent="computer", fen=MATE_IN_ONE)
    app.page.goto("/play")
    expect(app.page.get_by_label("2", exact=True)).to_be_checked()
