"""A double tap counts once, by finger or mouse, while quick deliberate taps all count.

These need a real layout. The timing and the distances are in web/src/ui/doubleTaps.test.tsx.
"""

import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from kibitz.coach.puzzles.files import starter_puzzles
from tests.browser.learner import link, open_exercise, solve
from tests.browser.positions import PROMOTION

STOP_TIME = "() => { const now = performance.now(); performance.now = () => now; }"
START_TIME = "() => { delete performance.now; }"
# Two frames and a round trip, by when whatever a tap has set off has left the page.
SETTLE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await fetch("/api/health");
}"""


class Hand:
    """Taps at places on the screen, as a person does, whatever has come to lie there."""

    def __init__(self, app, touch):
        self.app, self.touch = app, touch
        self.posts = []
        app.page.on("request", lambda it: it.method == "POST" and self.posts.append(it.url))

    def tap(self, x, y):
        page = self.app.page
        (page.touchscreen.tap if self.touch else page.mouse.click)(x, y)

    def aim(self, control):
        control.hover()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @contextmanager
    def quickly(self):
        """The page's time stands still, so the taps are quick however busy the machine is."""
        self.app.page.evaluate(STOP_TIME)
        yield
        self.app.page.evaluate(SETTLE)
        self.app.page.evaluate(START_TIME)

    @contextmanager
    def double_tap(self, control):
        """The block runs between the taps. The second lands a little off, and must send nothing."""
        x, y = self.aim(control)
        with self.quickly():
            self.tap(x, y)
            yield x, y
            self.app.page.evaluate(SETTLE)
            sent = len(self.posts)
            self.tap(x + (10 if self.touch else 2), y + 2)
        assert self.posts[sent:] == []


@pytest.fixture
def hand(request):
    """A finger on a phone, unless the test asks for another device."""
    device = getattr(request, "param", "phone")
    return Hand(request.getfixturevalue(device), touch=device == "phone")


on_both_devices = pytest.mark.parametrize("hand", ["app", "phone"], indirect=True)


def lies_at(control, x, y):
    box = control.bounding_box()
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


@on_both_devices
def test_take_back_undoes_one_move_and_can_then_be_used_again(hand):
    app = hand.app
    app.open_game("e4 e5 Nf3 Nc6")
    with hand.double_tap(app.button("Take back")):
        app.expect_moves(3)
    app.button("Take back").click()
    app.expect_moves(2)


def test_next_leaves_the_next_question_of_the_test_unanswered(hand):
    app = hand.app
    open_exercise(app, "final-test-6")
    app.button("Legal").click()
    with hand.double_tap(link(app, "Next")):
        expect(app.speech).to_contain_text("Question 7")
    expect(app.page).to_have_url(re.compile("/7$"))
    expect(link(app, "Question 7")).to_be_attached()


def test_a_second_tap_that_a_slow_phone_handles_late_answers_nothing(hand):
    app = hand.app
    solve(app, open_exercise(app, "pawn-moves-2"))
    x, y = hand.aim(link(app, "Next"))
    x += 40  # Its middle is where the gap between the two answers will be.
    session = app.page.context.new_cdp_session(app.page)

    def tap(timestamp):
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": timestamp}
            session.send("Input.dispatchTouchEvent", event)

    tap(first := time.time())
    expect(app.button("Not legal")).to_be_visible()
    expect(app.page.locator("html.shielded")).to_have_count(0)
    assert lies_at(app.button("Not legal"), x, y)
    sent = len(hand.posts)
    tap(first + 0.3)
    app.page.evaluate(SETTLE)
    assert hand.posts[sent:] == []


def test_next_takes_no_hint_in_a_lesson(hand):
    app = hand.app
    solve(app, open_exercise(app, "rook-1"))
    with hand.double_tap(link(app, "Next")):
        expect(app.button("Hint")).to_be_visible()


def test_a_square_answers_one_question_of_a_drill(hand):
    app = hand.app
    open_exercise(app, "square-names-1")
    app.button("Start the clock").click()
    prompt = app.speech.get_by_role("heading", name="Find")
    with hand.double_tap(app.square(prompt.inner_text().removeprefix("Find "))):
        expect(app.speech.locator(".tally")).to_contain_text("1 of")


@pytest.mark.compiled
def test_skip_passes_over_one_puzzle(hand):
    app = hand.app
    first = next(iter(starter_puzzles())).id
    app.page.goto(f"/puzzles/{first}")
    with hand.double_tap(link(app, "Skip")):
        expect(app.page).to_have_url(re.compile(rf"/puzzles/(?!{first}$)kibitz\d+$"))
        expect(app.button("Hint")).to_be_visible()
        second = app.page.url
    assert app.page.url == second


@pytest.mark.compiled
@pytest.mark.parametrize("place", ["game", "puzzle"])
def test_hint_gives_only_the_first_hint(hand, place):
    app = hand.app
    if place == "game":
        app.open_game(opponent="computer", fen=PROMOTION)
    else:
        app.page.goto(f"/puzzles/{next(iter(starter_puzzles())).id}")
        expect(app.moves.locator("[aria-current]")).to_be_attached()
    with hand.double_tap(app.button("Hint")):
        expect(app.speech).to_contain_text("Look at your")
    expect(app.speech).to_contain_text("Look at your")


def test_the_pawns_last_step_chooses_no_piece(visit):
    # In a window this low, the dialog's buttons lie over the last rank.
    app = visit(viewport={"width": 360, "height": 330}, has_touch=True)
    app.open_game(fen=PROMOTION.replace("P6k", "3P3k"))
    app.tap("d7")
    with Hand(app, touch=True).double_tap(app.square("d8")) as spot:
        assert lies_at(app.page.get_by_role("dialog"), *spot)
    app.button("rook").tap()
    app.expect_piece("d8", "white rook")


@on_both_devices
def test_a_dialogs_button_does_not_reach_the_board_beneath(hand):
    app = hand.app
    app.open_game(fen=PROMOTION)
    app.drag("a7", "a8")
    with hand.double_tap(app.button("queen")):
        app.expect_moves(1)
    expect(app.board.locator(".selected")).to_have_count(0)


def test_the_mating_move_does_not_press_the_banner_that_covers_it(hand):
    app = hand.app
    address = app.open_game(fen="k7/2K5/8/8/8/8/8/3R4 w - - 0 1")
    app.click("d1", "a1")
    rematch = hand.aim(app.result.get_by_role("button", name="Rematch"))
    # The same ending again, with a tap on the square where that button will come up.
    address = app.open_game(fen="k7/2K5/8/8/8/8/8/3R4 w - - 0 1")
    with hand.quickly():
        hand.tap(*rematch)
        app.type_move("Ra1")
        expect(app.result).to_be_visible()
        hand.tap(*rematch)
    assert app.page.url.endswith(address)
    assert not any("rematch" in url for url in hand.posts)


@on_both_devices
def test_quick_moves_and_quick_steps_all_count(hand):
    app = hand.app
    app.open_game("Nf3 Nf6 e4 d5")
    with hand.quickly():
        for count, move in enumerate([("e4", "d5"), ("f6", "d5")], 5):
            for square in move:
                hand.tap(*app.center(square))
            app.expect_moves(count)
    back = hand.aim(app.button("Previous move"))
    with hand.quickly():
        for _ in range(4):
            hand.tap(*back)
    expect(app.moves.nth(1).get_by_role("button")).to_have_attribute("aria-current", "true")


def test_a_piece_that_has_just_moved_is_picked_up_again(hand):
    app = hand.app
    open_exercise(app, "rook-3")
    expect(app.board).to_be_visible()
    rook = app.board.get_by_role("button", name="white rook").get_attribute("data-square")
    app.click(rook)
    target = app.board.locator(".destination").first.get_attribute("data-square")
    with hand.quickly():
        hand.tap(*app.center(target))
        app.expect_piece(target, "white rook")
        hand.tap(*app.center(target))
    expect(app.square(target)).to_have_attribute("aria-pressed", "true")
