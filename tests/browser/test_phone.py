"""What must be in view on a small screen, without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.browser.learner import open_exercise


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [(360, 740), (740, 360)], ids=["upright", "on its side"])
def test_the_board_and_what_applies_now_are_in_view_together(visit, size):
    phone = visit(**phone_of(*size))
    phone.send("PUT", "/api/me/name", {"name": "W" * 17 + str(size[0])})

    def expect_in_view(*controls):
        for control in (phone.board, *controls):
            expect(control).to_be_in_viewport(ratio=0.99)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= size[0]

    phone.open_game(opponent="computer", clock={"seconds": 600})
    expect_in_view(phone.button("Hint"), phone.button("Resign"), phone.button("Turn sound off"))
    phone.open_game("e4 e5")
    phone.button("Offer draw").tap()
    phone.button("White offers").tap()
    expect_in_view(phone.button("Accept"), phone.button("Decline"))
    phone.button("Accept").tap()
    expect_in_view(phone.result.get_by_role("link", name="Review"))


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (360, 800)])
def test_a_lesson_has_one_button_to_mute_it(visit, size):
    phone = visit(**phone_of(*size))
    open_exercise(phone, "rook-1")
    phone.button("Turn sound off").tap()
    expect(phone.button("Turn sound on")).to_be_in_viewport(ratio=0.99)
    phone.page.get_by_role("link", name="Lessons").tap()
    expect(phone.page.get_by_role("banner").get_by_label("Turn sound on")).to_be_visible()


def test_the_header_fits_at_every_width(app):
    app.send("PUT", "/api/me/name", {"name": "M" * 20})
    app.page.goto("/me")
    expect(app.page.get_by_role("banner")).to_contain_text("M" * 20)
    app.page.evaluate("document.fonts.ready")
    too_narrow = []
    for width in range(360, 900, 8):
        app.page.set_viewport_size({"width": width, "height": 740})
        if app.page.get_by_role("banner").evaluate("it => it.scrollWidth > it.clientWidth"):
            too_narrow.append(width)
    assert too_narrow == []


@pytest.mark.parametrize("size", [(360, 640), (360, 740), (820, 1100), (844, 390), (1024, 700)])
def test_a_lost_connection_hides_neither_the_navigation_nor_the_game(visit, size):
    phone = visit(**phone_of(*size))
    phone.open_game(clock={"seconds": 600})
    phone.page.context.set_offline(True)
    notice = phone.page.get_by_text("Reconnecting")
    expect(notice).to_be_in_viewport(ratio=0.99)
    links = phone.page.get_by_role("banner").get_by_role("navigation").get_by_role("link").all()
    clocks = phone.page.get_by_role("timer").all()
    assert len(links) > 1
    assert len(clocks) == 2
    assert [it.inner_text() for it in links + clocks if overlap(notice, it)] == []
