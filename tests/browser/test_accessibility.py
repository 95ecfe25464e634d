from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.positions import FIFTY_MOVES_NEXT, FOOLS_MATE, PINNED_KNIGHT, PROMOTION
from tests.support import require

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


@pytest.fixture(params=["light", "dark"])
def app(visit, request):
    require(AXE.exists(), "axe-core (run `npm ci` in web/)")
    # Contrast cannot be measured in the middle of a fade.
    app = visit(color_scheme=request.param, reduced_motion="reduce")
    app.page.add_init_script(path=AXE)
    return app


def audit(app, once_visible):
    expect(once_visible).to_be_visible()
    assert app.page.evaluate(AUDIT) == []


def test_pages_pass_axe(app):
    app.page.goto("/games")
    audit(app, app.heading("No games yet"))
    app.create_game("e4")
    pages = {"/": "Continue playing", "/play": "Set up a game", "/nowhere": "no such page"}
    for address, heading in pages.items():
        app.page.goto(address)
        audit(app, app.heading(heading))
    app.page.goto("/games")
    audit(app, app.page.get_by_role("listitem"))
    app.button("Import").click()
    audit(app, app.heading("Import games"))


def test_game_passes_axe(app):
    app.open_game(PINNED_KNIGHT)
    app.click("c3", "d5")
    audit(app, app.ring("b4"))
    app.button("Keyboard help").click()
    audit(app, app.heading("Playing by keyboard"))
    app.open_game(opponent="computer", clock={"seconds": 5})
    audit(app, app.button("Hint"))
    app.open_game(fen=FIFTY_MOVES_NEXT)
    audit(app, app.button("Claim the draw"))
    app.open_game(fen=PROMOTION)
    app.click("a7", "a8")
    audit(app, app.button("queen"))
    app.open_game(FOOLS_MATE)
    audit(app, app.result)
