"""In the pseudo-language, the pages show no word that did not come from the catalogue."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.conftest import serving
from tests.untranslated import untranslated
from tools.pseudo_language import TAG, disguise, write_pseudo_language

NICKNAMES = ["Ann", "Bo", "Cy"]
WAIT_MS = 60_000  # Enough for a review.
# A date comes from the browser's Intl, to which en-XA is English.
DATE = re.compile(r"\b[A-Z][a-z]{2} \d+, \d{4}|\d:\d\d\s[AP]M\b")

# Reports every text as it enters the page, so that one which is shown only briefly counts too.
RECORDER = """{
    const NAMES = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
        "title", "placeholder", "alt"];
    const seen = new Set();
    window.reports = [];
    function report(text) {
        if (text?.trim() && !seen.has(text)) window.reports.push(window.recordText(text));
        seen.add(text);
    }
    function read(node) {
        const element = node instanceof Element ? node : node.parentElement;
        if (element?.closest("script, style, template, #cm-chessboard-sprite")) return;
        if (node instanceof Text) report(node.data);
        if (node instanceof Element) for (const name of NAMES) report(node.getAttribute(name));
        node.childNodes.forEach(read);
    }
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
            (type === "childList" ? addedNodes : [target]).forEach(read);
        }
    }).observe(document, {
        subtree: true, childList: true, characterData: true, attributeFilter: NAMES,
    });
}"""


class Reader(App):
    """A player whose browser asks for the pseudo-language. Names are given in English."""

    def __init__(self, page):
        super().__init__(page)
        self.board = page.get_by_role("grid")
        self.move_field = page.get_by_role("textbox", name=disguise("Type a move"))
        self._texts = set()
        page.expose_function("recordText", lambda text: self._texts.add(text))
        page.add_init_script(RECORDER)

    def go(self, path, until):
        self._wait_for_reports()
        self.page.goto(path)
        self.see(until)

    def see(self, words):
        expect(self.page.locator("#app")).to_contain_text(disguise(words), timeout=WAIT_MS)

    def choose(self, name, until):
        """Clicks the button or the link whose name has these words."""
        button, link = (self.page.get_by_role(it, name=disguise(name)) for it in ("button", "link"))
        button.or_(link).last.click()
        self.see(until)

    def play(self, move, until):
        self.type_move(move)
        self.see(until)

    def plain_words(self, allowed=()):
        self._wait_for_reports()
        names = ["Kibitz", *NICKNAMES, *allowed]
        found = {text: untranslated(DATE.sub(" ", text), names) for text in self._texts}
        return {text: words for text, words in found.items() if words}

    def _wait_for_reports(self):
        self.page.evaluate("Promise.all(window.reports ?? [])")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    locales = tmp_path_factory.mktemp("locales")
    write_pseudo_language(locales)
    with serving(tmp_path_factory.mktemp("home"), KIBITZ_LOCALES=str(locales)) as running:
        yield running


@pytest.fixture
def new_reader(visit):
    return lambda: Reader(visit(locale=TAG).page)


def test_the_check_finds_english_in_text_labels_announcements_and_the_title(new_reader):
    reader = new_reader()
    reader.go("/", until="Chess that explains itself")
    assert reader.plain_words() == {}
    reader.page.evaluate("""() => {
        document.title = "one";
        document.querySelector("h1").firstChild.data = "two";
        document.querySelector("button").setAttribute("aria-label", "three");
        document.querySelector("#announcements").append("four");
        document.body.insertAdjacentHTML("beforeend", "<p><input placeholder=five><img alt=six>");
    }""")
    assert reader.plain_words().keys() == {"one", "two", "three", "four", "five", "six"}


def test_lesson(new_reader):
    reader = new_reader()
    reader.go("/learn", until="Start learning")
    reader.go("/learn/knight", until="Part 1")
    reader.choose("Next", until="Try it")
    reader.choose("Try it", until="Jump to the star")
    reader.drag("g1", "g3")
    reader.see("That move isn't allowed")
    reader.choose("Hint", until="A hint")
    reader.square("g1").press("d")
    reader.drag("g1", "f3")
    reader.see("Well done")
    reader.go("/learn/knight/done", until="still to do")
    reader.go("/learn/final-test/1", until="The final test")
    reader.go("/rules", until="In the diagrams")
    assert reader.plain_words() == {}


def test_game_between_friends(new_reader):
    ann, bo = new_reader(), new_reader()
    ann.go("/play?opponent=friend", until="Your nickname")
    ann.page.get_by_label(disguise("Your nickname")).fill("Ann")
    ann.page.get_by_label("10 + 5", exact=True).check()
    ann.choose("Make the invitation", until="Or read out the code")
    code = ann.page.locator(".code").inner_text()
    bo.go(ann.page.url, until="invites you to a game")
    bo.page.get_by_label(disguise("Your nickname")).fill("Bo")
    bo.choose("Join", until="Waiting for")
    ann.see("Your move")
    ann.play("Ke2", until="That move isn't allowed")
    for mover, other, move in [(ann, bo, "f3"), (bo, ann, "e5")]:
        mover.play(move, until="Waiting for")
        other.see("Your move")
    ann.choose("Offer draw", until="Offer a draw?")
    ann.choose("Yes, offer it", until="You have offered a draw")
    bo.see("offers a draw")
    bo.choose("Decline", until="The answer is no")
    ann.see("The draw is declined")
    ann.play("g4", until="Waiting for")
    bo.see("Your move")
    bo.play("Qh4", until="You win")
    ann.see("Checkmate")
    ann.choose("Keyboard help", until="Playing by keyboard")
    address = ann.page.url.removeprefix("http://").partition("/")[0]
    assert ann.plain_words([code, address, "/friends", "kibitz serve --share"]) == {}
    assert bo.plain_words() == {}


@pytest.mark.compiled
def test_game_against_the_computer_with_its_review_and_puzzle(new_reader):
    reader = new_reader()
    fen = "r5k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1"
    reader.go(reader.create_game(opponent="computer", level=9, fen=fen), until="Your move")
    reader.choose("Hint", until="Look at your")
    reader.choose("Hint", until="with your rook")
    reader.play("Qb7", until="is in check")
    reader.play("Qb1", until="Checkmate")

    reader.choose("Review", until="Your blunder")
    reader.choose("Your blunder", until="king is shut in")
    reader.choose("Show me", until="Back to the review")
    reader.choose("Back to the review", until="Try again")
    reader.choose("Try again", until="Find a better move")
    reader.play("Qb6", until="Not quite")

    reader.go("/puzzles", until="Allowing checkmate")
    reader.choose("Solve puzzles", until="From your own game")
    reader.choose("Hint", until="Look at your")
    reader.play("Rxa8", until="Solved")
    reader.go("/analysis", until="White pawn to")
    reader.go("/analysis/setup", until="Place the pieces")
    reader.go("/games", until="won by checkmate")
    reader.go("/", until="About fifteen minutes")
    reader.go("/progress", until="Habits")
    reader.go("/play", until="Has only just hatched")
    assert reader.plain_words(["Stockfish"]) == {}


def test_club(new_reader, server):
    pupil, owner = new_reader(), new_reader()
    pupil.send("PUT", "/api/me/name", {"name": "Cy"})
    pupil.go(pupil.create_game("e4"), until="Black to move")
    pupil.play("Ke7", until="That move isn't allowed")
    pupil.go("/learn/rook/1", until="Exercise 1")
    pupil.drag("c2", "c7")
    pupil.see("Well done")
    pupil.go("/me", until="Your nickname")

    owner.go(server.link.removeprefix(server.url), until="The owner")
    owner.go("/me", until="Make a sign-in link")
    owner.go("/club", until="Trips over")
    owner.page.get_by_role("link", name="Cy").click()
    owner.see("At one screen")
    owner.choose("Give them a new link", until="Whoever opens it")
    owner.choose("Make the link", until="Their old links still work")
    owner.press("Escape")
    owner.choose("Remove this player", until="deleted for good")
    assert pupil.plain_words() == owner.plain_words(["kibitz serve --share"]) == {}
