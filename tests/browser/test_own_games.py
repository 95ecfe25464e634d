"""In Chromium: games are fetched and reviewed, a mistake is questioned, and then practised."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import link
from tests.chess_sites import lichess_game, standing_in
from tests.conftest import serving

pytestmark = pytest.mark.compiled


@pytest.fixture
def server(tmp_path):
    """A server of its own, which fetches from a stand-in."""
    lost = lichess_game("a", "Ann", "Bo", moves="1. e4 e5 2. Bb5 a6 3. h3 0-1")
    with standing_in() as site:
        site.add_lichess_account("ann", [lost])
        with serving(tmp_path, KIBITZ_ENGINE="builtin", **site.variables) as running:
            yield running


def test_a_fetched_game_is_marked_questioned_and_practised(phone):
    page = phone.page
    page.goto("/games")
    phone.button("Fetch my games").tap()
    page.get_by_label("Your name on Lichess").fill("ann")
    phone.press("Enter")
    expect(page.get_by_text("1 blunder")).to_be_visible(timeout=120_000)
    page.get_by_label("Result").select_option("Won")
    expect(phone.heading("No game matches")).to_be_visible()
    page.get_by_label("Result").select_option("Lost")
    review = page.get_by_role("link", name="1 blunder").get_attribute("href") + "/review"

    page.goto(f"{review}?ply=4")
    phone.button("What does that move threaten?").tap()
    expect(phone.arrow("a6", "b5")).to_be_attached()
    page.go_back()
    phone.type_move("Bxa6")
    phone.audit(phone.speech.get_by_text("bishop"))
    expect(phone.square("a6")).to_have_accessible_name(re.compile("a6, black"))
    phone.button("What does that move threaten?").tap()
    page.wait_for_url("**try=b5a6&ask=threat")  # The tried move, although its proof has gone on.

    page.goto(review)
    link(phone, "Practise 1 puzzle").tap()
    expect(phone.speech).to_contain_text("Find a safe move")
    phone.type_move("Be2")
    expect(phone.heading("Solved")).to_be_visible()
    phone.type_move("Ba3")
    expect(phone.heading("Blunder")).to_be_visible()
    page.reload()
    phone.button("Back").tap()
    link(phone, "Next puzzle").tap()
    expect(phone.heading("All done")).to_be_visible()
