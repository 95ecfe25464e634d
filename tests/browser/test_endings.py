"""Clocks, and the last screen of a game."""

from playwright.sync_api import expect

LONE_BISHOP = "7k/8/8/8/8/8/2b3P1/6K1 w - - 0 50"


def test_a_flag_falls_and_the_mate_that_was_possible_is_played_out(app):
    app.open_game(fen=LONE_BISHOP, clock={"seconds": 1, "opponent_seconds": 600})
    white = app.page.get_by_role("timer", name="White's clock")
    expect(white).to_have_text("0:01.0")
    app.type_move("Kh1")
    app.type_move("Kh7")
    expect(app.result).to_contain_text("Black wins")
    expect(white).to_have_text("0:00.0")
    app.button("Show that mate").click()
    expect(app.heading("The mate that was still possible")).to_be_visible()


def test_a_custom_clock_is_set_paused_and_resumed(app):
    app.page.goto("/play")
    app.page.get_by_label("A friend at this screen").check()
    app.page.get_by_label("Custom").check()
    app.page.get_by_label("Minutes for Black").fill("90")
    app.button("Start the game").click()
    app.type_move("e4")
    app.type_move("e5")
    expect(app.page.get_by_role("timer", name="Black's clock")).to_have_text("1:30:00")
    app.button("Pause").click()
    expect(app.heading("Paused")).to_be_visible()
    app.page.reload()
    app.button("Resume").click()
    expect(app.announcement).to_contain_text("The game goes on.")
    app.square("e4").focus()
    app.press("t")
    expect(app.announcement).to_contain_text("Black has 90 minutes.")


def test_each_moment_of_a_repetition_is_one_click_away(app):
    app.open_game("e4 e6 " + "Nf3 Nf6 Ng1 Ng8 " * 2)
    app.button("Claim the draw").click()
    moments = app.page.get_by_role("region", name="Why the game ended").get_by_role("button")
    expect(moments).to_have_count(3)
    moments.first.click()
    expect(app.moves.locator("[aria-current]")).to_contain_text("e6")
