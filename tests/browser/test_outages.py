"""What the clocks show while no server answers."""

import re

from playwright.sync_api import expect


def test_the_clock_is_frozen_while_all_traffic_is_dropped(app):
    is_cut = False

    def relay(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda message: is_cut or server_side.send(message))
        server_side.on_message(lambda message: is_cut or page_side.send(message))

    app.page.route_web_socket("**/live?*", relay)
    app.page.route("**/api/games/*", lambda route: route.abort() if is_cut else route.continue_())
    app.open_game("e4 e5", clock={"seconds": 600})
    clock = app.page.get_by_role("timer", name="White's clock")
    expect(clock).to_have_text(re.compile("9:[0-5]"))
    is_cut = True
    expect(clock).to_have_class("clock frozen")
    frozen_at = clock.inner_text()
    expect(app.page.get_by_text("Reconnecting")).to_be_visible()
    app.square("e2").press("t")
    expect(app.speech).to_contain_text("the last times that it gave")
    assert clock.inner_text() == frozen_at
    is_cut = False
    expect(clock).not_to_have_class("clock frozen")
