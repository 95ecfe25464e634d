"""The course's lessons and exercises in Chromium."""

import pytest
from playwright.sync_api import expect

from kibitz.course.curriculum import builtin_lessons
from tests.browser.conftest import phone_of
from tests.browser.learner import link, open_exercise, solve
from tests.browser.positions import FOOLS_MATE, PINNED_KNIGHT
from tests.course import solver
from tests.course.samples import FORKS, install

ONE_OF_EACH = [
    "promotion-3", "rook-8", "castling-9", "knight-5", "check-2", "notation-7", "writing-moves-4",
    "castling-4", "stalemate-1", "clock-2", "board-1", "setting-up-3", "square-names-1",
    "square-names-2", "queen-mate-3", "knight-forks-1", "defending-5", "threats-2",
    "mate-in-two-2", "exchanges-4", "safe-moves-1", "avoiding-stalemate-6",
    "opposition-6",
]  # fmt: skip


def test_the_sample_has_every_kind():
    assert {solver.exercises()[name].kind for name in ONE_OF_EACH} == set(solver.SOLVERS)


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_an_exercise_of_each_kind_passes_axe_and_is_completed(app, name):
    exercise = open_exercise(app, name)
    app.audit(app.speech)
    solve(app, exercise)
    expect(app.page.locator(".steps .solved")).to_have_count(1)


def test_a_lesson_is_read_and_done_by_keyboard_alone(app):
    app.page.goto("/learn/knight")
    expect(link(app, "Next")).to_be_focused()
    app.press("Enter")
    expect(link(app, "Try it")).to_be_focused()
    app.press("Enter")
    expect(app.announcement).to_have_text("Jump to the star. White: knight g1. Stars: f3.")
    app.press("Tab ?")
    expect(app.announcement).to_contain_text("d describes the board")
    app.press("d")
    expect(app.announcement).to_have_text("White: knight g1. Stars: f3.")
    app.press("n Enter ArrowUp ArrowUp ArrowLeft")
    expect(app.page.locator(":focus")).to_have_accessible_name("f3, empty, star, legal move")
    app.press("Enter")
    expect(app.announcement).to_have_text("Well done. White knight to f3. 3 stars.")
    expect(link(app, "Next")).to_be_focused()


def test_what_only_the_board_shows_is_announced(app):
    open_exercise(app, "en-passant-2")
    expect(app.announcement).to_contain_text("Last move: g7 to g5.")
    open_exercise(app, "square-names-2")
    app.button("Start the clock").click()
    file, rank = app.page.locator("[data-ring]").get_attribute("data-ring")
    column = "abcdefgh".index(file) + 1
    expect(app.announcement).to_contain_text(f"column {column} from the left, and row {rank} from")
    app.page.goto("/learn/rook/done")
    expect(app.announcement).to_have_text("You have 8 exercises still to do.")


def test_a_small_phone_shows_the_board_the_longest_text_and_the_way_on_at_once(visit):
    phone = visit(**phone_of(360, 640))
    _, lesson_id, number = max(
        (len(str(page.text)), lesson_id, number)
        for lesson_id, lesson in builtin_lessons().items()
        for number, page in enumerate(lesson.pages, 1)
    )
    phone.page.goto(f"/learn/{lesson_id}/page-{number}")
    buttons = phone.page.locator(".next-action")
    for part in phone.board, phone.speech, buttons:
        expect(part).to_be_in_viewport(ratio=0.99)
    text = phone.speech.locator("p").bounding_box()
    assert text["y"] + text["height"] <= buttons.bounding_box()["y"]


def test_the_pages_of_the_course_pass_axe(app):
    app.page.goto("/learn/pieces")
    app.audit(app.page.get_by_role("list", name="The pieces"))
    open_exercise(app, "final-test-6")
    app.button("Legal").click()
    app.audit(link(app, "Question 6, missed"))
    app.page.goto("/learn/final-test/done")
    app.audit(app.heading("Worth another look"))
    solve(app, open_exercise(app, "rook-1"))
    app.audit(link(app, "Exercise 1, 3 stars"))
    app.page.goto("/learn")
    app.audit(app.heading("Learn chess"))
    app.page.goto("/rules")
    expect(app.heading("The rule book")).to_be_visible()
    # The chapters are all built alike, and axe is slow on so many diagrams.
    app.page.locator(".book > section + section").evaluate_all("all => all.map(it => it.remove())")
    app.audit(app.heading("The rule book"))


def test_the_focus_returns_to_the_board_when_a_miss_is_taken_back(app):
    open_exercise(app, "checkmate-6")
    app.type_move("Rc8")
    expect(app.button("Try again")).to_be_focused()
    app.press("Enter")
    expect(app.board.locator(":focus")).to_have_count(1)


def test_squares_are_marked_by_keyboard(app):
    open_exercise(app, "pieces-3")
    app.page.locator("main").focus()
    app.press("Tab k Enter k Enter")
    expect(app.square("e1")).to_have_accessible_name("e1, white king, marked")
    app.press("Tab Enter")
    expect(app.heading("Well done")).to_be_visible()


def test_a_miss_is_refuted_on_the_board_and_taken_back(phone):
    open_exercise(phone, "checkmate-6")
    phone.tap("c1", "c8")
    expect(phone.speech).to_contain_text("That is check, but the bishop on f5 takes the rook.")
    expect(phone.arrow("f5", "c8")).to_be_visible()
    phone.expect_piece("c8", "white rook")
    phone.button("Try again").tap()
    phone.expect_piece("c1", "white rook")
    phone.tap("e1", "f2")
    expect(phone.speech).to_contain_text("A rook moves only straight")
    phone.button("Hint").tap()
    expect(phone.speech).to_contain_text("Move the rook on e1.")
    phone.swipe("e1", "e8")
    expect(phone.speech.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_continue_leads_to_the_next_exercise(app):
    solve(app, open_exercise(app, "bishop-1"))
    app.page.goto("/")
    link(app, "Continue").click()
    expect(app.speech).to_contain_text(str(solver.exercises()["bishop-2"].text))


def test_an_answer_can_be_given_again_after_the_network_was_away(app):
    open_exercise(app, "rook-2")
    app.page.context.set_offline(True)
    app.click("b2", "b6")
    expect(app.page.get_by_role("alert")).to_contain_text("can't be reached")
    app.expect_piece("b2", "white rook")
    app.page.context.set_offline(False)
    app.click("b2", "b6")
    expect(app.speech).to_contain_text("Moves: 1.")


def test_a_refusal_leads_to_its_lesson_and_back_and_is_offered_for_practice(app):
    address = app.open_game(PINNED_KNIGHT)
    app.click("c3", "d5")
    link(app, "Learn this rule").click()
    expect(app.heading("Pins")).to_be_visible()
    link(app, "Exercise 2").click()
    link(app, "Back to your game").click()
    app.page.wait_for_url(f"**{address}")
    link(app, "Learn").click()
    first = app.page.get_by_role("main").get_by_role("listitem").first
    expect(first).to_contain_text("Pins")
    expect(first).to_contain_text("Stopped 1 move in your games")


def test_an_ending_leads_to_its_lesson(app):
    app.open_game(FOOLS_MATE)
    link(app, "Learn this rule").click()
    expect(app.page.get_by_role("heading", name="Checkmate", level=1)).to_be_visible()


def test_the_final_test_sends_a_miss_back_to_its_lesson(app):
    open_exercise(app, "final-test-6")
    app.button("Legal").click()
    expect(link(app, "Lesson: The bishop")).to_be_visible()
    app.page.goto("/learn/final-test/done")
    app.page.get_by_role("listitem").get_by_role("link", name="The bishop").click()
    expect(app.speech).to_contain_text("The bishop moves along diagonals")


def test_the_rule_book_prints_its_diagrams_in_black_on_white(visit):
    app = visit(color_scheme="dark")
    app.page.goto("/rules")
    app.page.emulate_media(media="print")
    frames = app.page.locator("#rule-en-passant figure").first.get_by_role("img")
    expect(frames).to_have_count(3)
    expect(frames.last).to_have_accessible_name(
        "White: king g1 and pawn d6. Black: king g8. Last move: e5 to d6. Rings: d5."
    )
    expect(app.page.get_by_role("navigation", name="Main")).to_be_hidden()
    expect(app.page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")


def test_a_teachers_words_stay_words_and_a_broken_file_is_named_to_the_owner(app, server):
    paths = [install(server.home), install(server.home, FORKS[:20], "broken.toml")]
    try:
        app.page.goto("/learn")
        expect(app.heading("More lessons")).to_be_visible()
        expect(app.page.get_by_text("broken.toml")).to_have_count(0)
        app.page.goto(server.link.removeprefix(server.url))
        app.page.goto("/learn")
        expect(app.page.get_by_role("alert")).to_contain_text("broken.toml")
        app.page.get_by_role("link", name="Knight <b>forks</b>").click()
        expect(app.speech).to_contain_text("Zoë's knight")
    finally:
        for path in paths:
            path.unlink()
