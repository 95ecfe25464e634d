from playwright.sync_api import expect

from tests.browser.positions import FOOLS_MATE, PROMOTION


def test_home_continues_only_unfinished_games(app):
    unfinished = app.create_game("e4")
    app.create_game(FOOLS_MATE)
    app.page.goto("/")
    expect(app.page.locator(".game-cards li")).to_have_count(1)
    app.page.get_by_role("link", name="Black to move").click()
    expect(app.page).to_have_url(unfinished)


def test_bad_fen_is_explained_in_place(app):
    app.page.goto("/play")
    app.page.get_by_label("My own").check()
    field = app.page.get_by_label("Paste a FEN")
    field.fill("8/8/8/8/8/8/8/K7 w - - 0 1")
    field.press("Enter")
    expect(app.page.get_by_role("alert")).to_contain_text("king")
    field.fill(PROMOTION)
    field.press("Enter")
    app.expect_piece("a7", "white pawn")


def test_chess960_can_be_chosen(app):
    app.page.goto("/play")
    app.page.get_by_label("Chess960").check()
    app.button("Start the game").click()
    expect(app.board).to_be_visible()
    app.page.get_by_role("link", name="My games").click()
    expect(app.page.get_by_role("link", name="Chess960")).to_be_visible()


def test_list_pages_and_deletes_after_asking(app):
    for _ in range(13):
        app.create_game()
    app.page.goto("/games")
    games = app.page.get_by_role("listitem")
    expect(games).to_have_count(12)
    app.page.get_by_role("link", name="Next").click()
    expect(games).to_have_count(1)
    games.get_by_role("button", name="Delete").click()
    app.button("Delete").click()
    expect(app.page).to_have_url("/games")
    expect(games).to_have_count(12)


def test_unknown_addresses_say_so(app):
    app.page.goto("/nowhere")
    expect(app.heading("There is no such page")).to_be_visible()
    app.page.goto("/games/nothing")
    expect(app.heading("There is no such game")).to_be_visible()


def test_mute_is_remembered(app):
    app.page.goto("/")
    app.button("Turn sound off").click()
    app.page.reload()
    expect(app.button("Turn sound on")).to_be_visible()


def test_the_set_up_page_keeps_the_last_choices(app):
    app.page.goto("/play")
    choices = [app.page.get_by_label(name, exact=True) for name in ("Black", "Custom")]
    choices.append(app.page.get_by_role("radio", name="Lily"))
    minutes = app.page.get_by_label("Minutes for you")
    for choice in choices:
        choice.check()
    minutes.fill("7")
    app.button("Start the game").click()
    expect(app.board).to_be_visible()
    app.page.goto("/play")
    for choice in choices:
        expect(choice).to_be_checked()
    app.button("Start the game").click()
    expect(app.page.get_by_text("Lily (level 3)", exact=True)).to_be_visible()
    expect(app.page.get_by_role("timer", name="Black's clock")).to_have_text("7:00")


def test_a_thumbnail_has_the_players_side_at_the_bottom(app):
    app.create_game("e4")
    app.create_game(opponent="computer", color="black")
    app.page.goto("/games")

    def is_white_at_the_bottom(caption):
        card = app.page.get_by_role("link", name=caption)
        white, black = (card.locator(f"[href$={king}]").bounding_box() for king in ("wk", "bk"))
        return white["y"] > black["y"]

    assert is_white_at_the_bottom("At one screen")
    assert not is_white_at_the_bottom("Against Pip")


def test_a_running_game_is_under_play_and_a_finished_one_under_my_games(app):
    tab = app.page.get_by_role("navigation", name="Main").locator("[aria-current]")
    app.open_game(FOOLS_MATE)
    expect(tab).to_have_text("My games")
    app.result.get_by_role("button", name="Rematch").click()
    expect(tab).to_have_text("Play")
    app.page.get_by_role("link", name="Puzzles").click()
    expect(tab).to_have_text("Puzzles")
