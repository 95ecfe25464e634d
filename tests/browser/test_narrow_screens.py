"""No page scrolls sideways on the narrowest phone, or with text twice as large."""

import zlib

import pytest
from playwright.sync_api import expect

from kibitz.coach.puzzles.files import starter_puzzles
from tests.browser.learner import link, open_exercise, solve
from tests.browser.positions import FIFTY_MOVES_NEXT, FOOLS_MATE, PINNED_KNIGHT, PROMOTION
from tests.browser.test_review import imported, key_moments

# Width, height and the size of text. Each layout is tried at its narrowest.
SCREENS = [(320, 568, 16), (320, 568, 32), (740, 360, 32), (1280, 800, 32), (640, 360, 16)]
LONG_WORD = "Wolfeschlegelsteinhausenbergerdorff" * 3
LONG_GAME = "".join(f'[{tag} "{LONG_WORD}"]\n' for tag in ("Event", "Site", "White", "Black"))
LONG_GAME += f"\n{{{LONG_WORD}}} 1. f3 e5 2. g4 {{{LONG_WORD}}} 2... Q{LONG_WORD}h4"
# Whatever scrolls sideways, with the innermost elements that stick out of it.
OVERFLOWS = """(width) => {
    const page = document.documentElement;
    const scrolls = (box) => /auto|scroll/.test(getComputedStyle(box).overflowX);
    const boxes = [page, ...[...document.body.querySelectorAll("*")].filter(scrolls)];
    const name = (it) => `${it.localName}.${it.getAttribute("class") ?? ""}`;
    return boxes.flatMap((box) => {
        const room = box === page ? width : box.clientWidth;
        if (box.scrollWidth <= room || box.matches("textarea")) return [];
        const edge = box === page ? width : box.getBoundingClientRect().right;
        const out = (it) => it.getBoundingClientRect().right > edge + 1
            || (it.scrollWidth > it.clientWidth + 1
                && getComputedStyle(it).overflowX === "visible");
        const parts = [...box.querySelectorAll(":not(svg *)")].filter(out);
        const inner = parts.filter(
            (it) => !parts.some((other) => other !== it && it.contains(other)));
        const names = new Set(inner.map((it) => `${name(it.parentElement)} > ${name(it)}`));
        return `${name(box)} by ${box.scrollWidth - room}: ${[...names].slice(0, 5).join(", ")}`;
    });
}"""


@pytest.fixture
def reader(visit, request):
    """A player on a small phone, with a nickname that is as wide as one can be."""
    phone = visit(has_touch=True, viewport={"width": 320, "height": 568})
    phone.send("PUT", "/api/me/name", {"name": widest_name(request.node.name)})
    return phone


def widest_name(seed):
    return "".join("WM"[bit == "1"] for bit in f"{zlib.crc32(seed.encode()):032b}"[:20])


@pytest.fixture
def check(reader):
    """Measures the page as it now is on each screen. The faults are reported together."""
    page, faults = reader.page, []
    devtools = page.context.new_cdp_session(page)

    def show(width, height, text):
        page.set_viewport_size({"width": width, "height": height})
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})

    def measure(once_visible):
        expect(once_visible.first).to_be_visible()
        page.evaluate("document.fonts.ready")
        for width, height, text in SCREENS:
            show(width, height, text)
            found = page.evaluate(OVERFLOWS, width)
            faults.extend(f"{page.url} at {width}px, text {text}px: {it}" for it in found)
        show(*SCREENS[0])

    yield measure
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_the_lists_and_forms(reader, check):
    reader.create_game("e4")
    imported(reader, LONG_GAME)
    for _ in range(12):
        reader.create_game()
    pages = {
        "/": "Continue playing",
        "/play?opponent=computer": "Set up a game",
        "/progress": "My progress",
        "/nowhere": "no such page",
        "/club": "can't be shown",
        "/me": "You on another",
        "/learn": "Learn chess",
        "/rules": "The rule book",
    }
    for address, heading in pages.items():
        reader.page.goto(address)
        check(reader.heading(heading))
    reader.page.goto("/play?opponent=friend&fen=8/8")
    reader.page.get_by_label("Custom").check()
    reader.button("Make the invitation").click()
    check(reader.page.get_by_role("alert"))
    reader.page.goto("/games?page=2")
    check(link(reader, "Previous"))
    reader.page.get_by_role("button", name="Delete").last.click()
    check(reader.heading("Delete this game?"))
    reader.page.goto("/games")
    reader.button("Import").click()
    check(reader.heading("Import games"))
    reader.page.get_by_label("Or paste games here").fill(LONG_GAME.replace("f3", "f4"))
    reader.button("Import the text").click()
    check(reader.page.get_by_label("What was imported"))


def test_games(reader, check):
    reader.open_game(PINNED_KNIGHT + " a3 Bxc3 bxc3", clock={"seconds": 5400})
    reader.type_move(LONG_WORD[:40])
    check(reader.heading("isn't allowed"))
    reader.button("Keyboard help").click()
    check(reader.heading("Playing by keyboard"))
    reader.button("Close").click()
    reader.button("Offer draw").click()
    check(reader.button("White offers"))
    reader.open_game(opponent="computer", clock={"seconds": 5400})
    check(reader.button("Hint"))
    reader.open_game(fen=FIFTY_MOVES_NEXT)
    check(reader.button("Claim the draw"))
    reader.open_game(fen=PROMOTION)
    reader.tap("a7", "a8")
    check(reader.button("queen"))
    reader.open_game(FOOLS_MATE)
    check(reader.result)
    reader.page.goto(imported(reader, LONG_GAME))
    check(reader.speech.get_by_text(LONG_WORD))
    reader.button("Start").click()
    check(reader.button("Go to the end"))


def test_friends(reader, check, visit):
    friend, name = visit(), widest_name("friend")
    friend.send("PUT", "/api/me/name", {"name": name})
    reader.page.goto(reader.create_game(opponent="friend"))
    check(reader.heading("Or read out the code"))
    reader.page.get_by_role("checkbox").check()
    address = friend.create_game(opponent="friend", clock={"seconds": 5400})
    friend.send("PUT", f"/api{address}/listing", {"listed": True})
    friend.page.goto(address)
    reader.page.goto("/friends")
    check(reader.page.get_by_role("link", name=name))
    reader.page.goto(address)
    check(reader.button("Join"))
    reader.button("Join").click()
    friend.button("Offer draw").click()
    friend.button("Yes, offer it").click()
    check(reader.button("Accept"))
    reader.button("Accept").click()
    friend.result.get_by_role("button", name="Rematch").click()
    check(reader.button("Accept rematch"))
    reader.page.context.set_offline(True)
    check(reader.page.get_by_text("Reconnecting"))


def test_the_advice_beside_a_link_that_only_this_machine_can_open(reader, check, server):
    reader.page.goto(f"{server.url}/assets/logo.svg")
    reader.page.goto(server.url + reader.create_game(opponent="friend"))
    check(reader.page.get_by_text("kibitz serve --share"))


def test_the_header_keeps_to_one_row_at_the_usual_size_of_text(reader):
    reader.page.goto("/me")
    expect(reader.heading("Who's playing?")).to_be_visible()
    reader.page.evaluate("document.fonts.ready")
    first, last = (
        link(reader, "Learn").bounding_box(),
        reader.button("Turn sound off").bounding_box(),
    )
    assert last["y"] < first["y"] + first["height"]


def test_players_and_the_club(reader, check, server, request):
    dialog, name = reader.page.get_by_role("dialog"), widest_name(request.node.name)

    def check_dialog(button):
        reader.button(button).click()
        check(dialog)
        reader.press("Escape")

    reader.create_game("e4")
    reader.page.goto("/me")
    reader.button("Show my private link").click()
    check(reader.page.get_by_role("textbox", name="link"))
    check_dialog("Forget me on this device")
    reader.page.get_by_label("Your nickname").fill(widest_name("another"))
    check_dialog("Save")
    second_tab = reader.page.context.new_page()
    second_tab.goto(server.link.removeprefix(server.url))
    reader.button("Forget me on this device").click()
    check(reader.page.get_by_role("alertdialog"))

    reader.page.goto("/me")
    check(reader.button(name))
    for button in "Choose a PIN", "Sign out all other browsers", "Somebody new":
        check_dialog(button)
    reader.page.goto("/club")
    member = reader.page.locator(".members a", has_text=name)
    check(member)
    check_dialog("Invite players")
    member.click()
    check(reader.heading("Lessons"))
    check_dialog("Give them a new link")


def test_lessons(reader, check):
    reader.page.goto("/learn/pieces")
    check(reader.page.get_by_role("list", name="The pieces"))
    for name in "writing-moves-4", "stalemate-1", "clock-2", "setting-up-3", "square-names-2":
        open_exercise(reader, name)
        check(reader.speech)
    solve(reader, open_exercise(reader, "rook-1"))
    check(link(reader, "Next"))
    reader.page.goto("/learn/rook/done")
    check(reader.speech.or_(reader.page.get_by_text("still to do")))
    open_exercise(reader, "final-test-6")
    reader.button("Legal").click()
    check(link(reader, "Question 6, missed"))
    reader.page.goto("/learn/final-test/done")
    check(reader.heading("Worth another look"))


@pytest.mark.compiled
def test_reviews_puzzles_and_the_free_board(reader, check):
    reader.page.goto(imported(reader, LONG_GAME) + "/review")
    check(key_moments(reader))
    reader.page.goto(reader.create_game(FOOLS_MATE) + "/review")
    key_moments(reader).get_by_role("link", name="move 2").click()
    check(link(reader, "Try again"))
    link(reader, "Try again").click()
    check(reader.button("Hint"))
    reader.page.goto("/puzzles")
    check(link(reader, "Solve puzzles"))
    reader.page.goto(f"/puzzles/{next(iter(starter_puzzles())).id}")
    check(reader.page.get_by_text("Your rating"))
    reader.page.goto("/analysis?moves=e2e4+e7e5")
    check(reader.page.get_by_label("The engine's lines").get_by_role("button"))
    reader.page.goto("/analysis/setup")
    check(link(reader, "Explore"))
