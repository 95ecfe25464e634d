"""A finished game's review in Chromium: the summary, each move, retries, and the puzzles made."""

import io
import re

import pytest
from playwright.sync_api import expect

from kibitz import pgn
from tests.browser.learner import link
from tests.browser.positions import FOOLS_MATE
from tests.support import random_game

pytestmark = pytest.mark.compiled

# White can mate on the back rank, and will be mated there.
BACK_RANK = "r5k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1"
REVIEW_MS = 300_000
IMPORT = """async (body) => {
    const response = await fetch("/api/imports", { method: "POST", body });
    return (await response.json()).added[0];
}"""


def key_moments(app):
    moments = app.page.get_by_role("region", name="Key moments")
    expect(moments).to_be_visible(timeout=REVIEW_MS)
    return moments


def imported(app, text):
    """Imports one game from PGN text, and returns its page's path."""
    app.page.goto("/games")
    return f"/games/{app.page.evaluate(IMPORT, text)}"


def test_a_lost_game_is_reviewed_and_its_mistake_returns_as_a_puzzle(app):
    app.open_game(opponent="computer", level=9, fen=BACK_RANK)
    app.drag("b2", "b7")
    app.expect_piece("a1", "black rook")
    app.type_move("Qb1")
    expect(app.result).to_contain_text("Black wins")

    link(app, "Review").first.click()
    app.audit(key_moments(app))
    key_moments(app).get_by_role("link", name="Your blunder, move 1").click()
    app.audit(app.speech.get_by_text("your king is shut in"))
    link(app, "Show me").click()
    app.expect_piece("b1", "black rook")
    link(app, "Back to the review").click()

    link(app, "Try again").click()
    expect(app.arrow("b2", "b7")).to_be_attached()
    app.type_move("Qb6")
    app.audit(app.heading("Not quite"))
    expect(app.button("Try again")).to_be_focused()
    app.press("Enter")
    app.button("Hint").click()
    expect(app.ring("a1")).to_be_attached()
    app.click("a1", "a8")
    app.audit(app.speech.get_by_text("That is the best move."))

    link(app, "Puzzles").click()
    app.audit(app.page.get_by_text("Allowing checkmate"))
    link(app, "Solve puzzles").click()
    expect(app.heading("From your own game")).to_be_visible()
    app.drag("a1", "a8")
    expect(app.heading("Solved")).to_be_visible()
    link(app, "See the game").click()
    expect(app.heading("Your blunder")).to_be_visible()
    app.page.go_back()
    link(app, "Next puzzle").click()
    expect(app.page).to_have_url(re.compile(r"/puzzles/kibitz\d+$"))


def test_each_view_of_a_review_survives_reload_and_back_on_a_phone(phone):
    phone.page.goto(phone.create_game(FOOLS_MATE) + "/review")
    key_moments(phone)
    graph = phone.page.get_by_role("slider")
    graph.tap(position={"x": graph.bounding_box()["width"] * 3 / 4, "y": 20})
    expect(phone.heading("Blunder by White")).to_be_visible()
    for needed in phone.square("a8"), phone.square("h1"), phone.button("Next move"):
        expect(needed).to_be_in_viewport(ratio=0.9)
    phone.audit(graph)

    link(phone, "Try again").tap()
    phone.page.reload()
    expect(phone.heading("Find a better move for White")).to_be_visible()
    phone.page.go_back()
    phone.button("Next move").tap()
    phone.expect_piece("h4", "black queen")
    expect(graph).to_have_attribute("aria-valuetext", "Move 2: White 0%, Black 100%")

    phone.button("Previous move").tap()
    link(phone, "Explore").tap()
    expect(phone.heading("Free board")).to_be_visible()
    phone.expect_moves(4)
    phone.expect_piece("d8", "black queen")
    expect(link(phone, "Review")).to_be_visible()
    phone.page.go_back()
    phone.page.go_back()
    key_moments(phone)


def test_a_game_without_mistakes_is_named_stepped_through_by_keys_and_saved(app):
    app.page.goto(imported(app, '[White "<b>Ann</b>"]\n\n1. e4 e5 2. Nf3 1/2-1/2') + "/review")
    expect(key_moments(app)).to_have_text("Neither side went wrong.")
    summary = app.page.get_by_role("region", name="Summary")
    expect(summary).to_contain_text("<b>Ann</b> against")
    expect(summary).to_contain_text("King's Knight Opening")
    with app.page.expect_download() as saving:
        link(app, "Download the review as PGN").click()
    saved = pgn.read_game(io.StringIO(saving.value.path().read_text(encoding="utf-8")))
    assert "[%eval" in saved.end().comments[0]

    app.press("Home")
    expect(app.heading("The start")).to_be_visible()
    app.press("ArrowRight")
    expect(app.announcement).to_have_text("White pawn to e4.")


def test_a_review_is_cancelled_and_one_that_is_refused_says_why(app):
    *_, board = random_game(seed=3, plies=900)
    assert board.ply() > 200, "it must be long enough to be caught at work"
    game = imported(app, str(pgn.Game.from_board(board)))
    app.page.goto(f"{game}/review")
    app.audit(app.page.get_by_role("progressbar"))
    app.button("Cancel").click()
    expect(app.page).to_have_url(game)
    assert not any(app.send("GET", f"/api{game}/review").values())

    app.page.goto(app.create_game("d4") + "/review")
    app.audit(app.page.get_by_text("A game can be reviewed once it is over."))


def test_the_badge_keeps_clear_of_a_short_arrow(app):
    game = app.create_game("Qd7 Kxd7", fen="4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
    app.page.goto(f"{game}/review?ply=1")
    expect(app.arrow("e8", "d7")).to_be_attached(timeout=REVIEW_MS)
    badge, (x, y) = app.page.locator(".badge").bounding_box(), app.center("d7")
    assert badge["x"] < x or badge["y"] > y, "the arrow comes from the top right"


def test_the_owner_reviews_a_pupils_game_and_a_watcher_is_not_offered_to(server, app, visit):
    game, watcher, owner = app.create_game(FOOLS_MATE), visit(), visit()
    watcher.page.goto(game)
    expect(watcher.result).to_be_visible()
    expect(link(watcher, "Review")).to_have_count(0)
    owner.page.goto(server.link.removeprefix(server.url))
    owner.page.goto(game)
    link(owner, "Review").first.click()
    expect(key_moments(owner)).to_contain_text("Blunder by White")
