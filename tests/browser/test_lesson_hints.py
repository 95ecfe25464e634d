"""In the browser, each hint fits the position that is on the board now."""

from playwright.sync_api import expect

from tests.browser.learner import link, open_exercise


def is_reply_to_entry(response):
    """Tells the reply to an answer or a hint from the one with which a page is opened."""
    return "/exercises/" in response.url and bool(response.request.post_data_json["entries"])


def take_hint(app):
    """Returns once the page shows the reply to this very hint."""
    with app.page.expect_response(is_reply_to_entry) as reply:
        app.button("Hint").click()
    feedback = reply.value.json()["feedback"]
    expect(app.speech).to_contain_text(feedback["text"])
    return feedback


def test_a_written_hint_is_dropped_once_the_position_has_changed(app):
    open_exercise(app, "pawn-moves-2")
    assert "Begin with the double step" in take_hint(app)["text"]
    app.click("e2", "e3")
    expect(app.speech).to_contain_text("Moves: 1.")
    app.page.reload()
    take_hint(app)
    expect(app.ring("e3")).to_be_attached()
    expect(app.speech).not_to_contain_text("double step")


def test_hints_lead_through_a_rook_mate_that_is_left_and_resumed_at_every_move(app):
    open_exercise(app, "rook-mate-4")
    for moves in range(1, 9):
        arrows = next(filter(None, (take_hint(app)["arrows"] for _ in range(4))))
        expect(app.arrow(*arrows[0])).to_be_attached()
        with app.page.expect_response(is_reply_to_entry) as reply:
            app.click(*arrows[0])
        if reply.value.json()["stars"]:
            break
        link(app, "The explanation").click()
        expect(app.heading("Part 1")).to_be_visible()
        app.page.go_back()
        expect(app.speech).to_contain_text(f"Moves: {moves}.")
        app.page.reload()
        expect(app.speech).to_contain_text(f"Moves: {moves}.")
    expect(app.heading("Well done")).to_be_visible()
