"""Reading through a game: its comments, and arrows that stay under the thumb."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.browser.test_review import imported

ESSAY = "A long thought about the centre. " * 40
ANNOTATED = f"{{Played <b>blindfold</b>.}} 1. e4 {{{ESSAY}}} e5 2. Qh5 {{Black gave up.}} 1-0"


def test_the_opening_comment_and_the_last_moves_are_shown_and_read_out(app):
    app.page.goto(imported(app, ANNOTATED))
    app.audit(app.speech.get_by_text("Black gave up."))
    app.press("Home")
    for place in app.speech, app.announcement:
        expect(place).to_contain_text("Played <b>blindfold</b>.")
    app.press("End")
    expect(app.announcement).to_contain_text("Black gave up.")


def test_a_studys_chapter_is_named_by_its_title(app):
    app.page.goto(imported(app, '[Event "Endings: The opposition"]\n\n1. e4 *'))
    expect(app.page.get_by_role("heading", level=1)).to_contain_text("The opposition")
    expect(app.announcement).to_contain_text("The opposition")


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (740, 360), (1280, 800)], ids=str)
def test_the_arrows_are_in_view_and_stay_put_as_the_text_changes(visit, size):
    phone = visit(**phone_of(*size))
    back = phone.button("Previous move")
    for address in imported(phone, ANNOTATED), "/analysis?moves=e2e4+e7e5+d1h5":
        phone.page.goto(address)
        expect(back).to_be_in_viewport(ratio=0.99)
        place = back.bounding_box()
        for vacated in "h5", "e5", "e4":
            back.tap()
            phone.expect_empty(vacated)
            assert back.bounding_box() == place
            assert phone.page.evaluate("scrollY") == 0
