"""The page My games: importing, cancelling and undoing, searching and downloading."""

import gzip
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.positions import FOOLS_MATE
from tests.browser.test_double_taps import Hand

GAME = '[White "{}"]\n[Black "<i>Bo</i>"]\n\n1. e4 {{The king\'s pawn.}} e5 1-0\n\n'
# The server finishes the import, and the page never hears of it.
WITHHOLD_ANSWER = """() => {
    const send = fetch;
    window.fetch = async (request, options) => {
        const answer = await send(request, options);
        if (request.method !== "POST") return answer;
        window.isImported = true;
        return new Promise(() => {});
    };
}"""


def paste(app, text):
    app.button("Import").click()
    app.page.get_by_label("Or paste games here").fill(text)
    app.button("Import the text").click()


def double_tap(app, control):
    with Hand(app, touch=True).double_tap(control):
        pass


def wait_for_no_games(app):
    app.page.evaluate("""async () => {
        for (let tries = 0; tries < 400; tries++) {
            if ((await (await fetch("/api/games")).json()).total === 0) return;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
        throw new Error("The games are still there.");
    }""")


def test_a_file_is_imported_once_searched_and_replayed(app, tmp_path):
    path = tmp_path / "club.pgn.gz"
    names = ["Réti", *(f"Player {number}" for number in range(13))]
    path.write_bytes(gzip.compress("".join(map(GAME.format, names)).encode("cp1252")))
    app.page.goto("/games")
    for said in ("Imported 14 games.", "You already had 14 games."):
        app.button("Import").click()
        with app.page.expect_file_chooser() as chooser:
            app.button("Choose a file").click()
        chooser.value.set_files(path)
        expect(app.page.get_by_label("What was imported")).to_contain_text(said)
        expect(app.announcement).to_contain_text(said)
    app.page.get_by_role("searchbox").press_sequentially("reti")
    expect(app.page.get_by_role("listitem")).to_have_count(1)
    app.page.reload()
    app.page.get_by_role("link", name="Réti \u2013 <i>Bo</i>").click()
    app.button("Previous move").click()
    expect(app.speech).to_contain_text("The king's pawn.")


def test_a_letter_typed_just_as_the_search_starts_is_kept(app):
    app.page.goto("/games")
    expect(app.heading("No games yet")).to_be_visible()
    app.page.evaluate("""() => {
        history.replaceState = (...change) => {
            delete history.replaceState;
            history.replaceState(...change);
            setTimeout(() => document.execCommand("insertText", false, "i"));
        };
    }""")
    field = app.page.get_by_role("searchbox")
    field.fill("ret")
    expect(app.page).to_have_url("/games?search=reti")
    expect(field).to_have_value("reti")
    app.page.get_by_role("link", name="My games").click()
    expect(field).to_have_value("")


def test_pasted_text_with_a_bad_move_says_where_and_why(phone):
    phone.page.goto("/games")
    paste(phone, "1. e4 e5\n2. Bb6")
    expect(phone.page.get_by_text('Game 1, line 2: "2. Bb6" is illegal.')).to_be_visible()
    phone.page.get_by_role("link", name="No result recorded").click()
    expect(phone.page.get_by_text("This game is cut short").first).to_contain_text('"2. Bb6"')


def test_a_mate_beyond_a_bad_move_is_not_denied(app):
    app.page.goto("/games")
    paste(app, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf5 4. Qxf7# 1-0")
    app.page.get_by_role("link", name="White won").click()
    expect(app.page.get_by_text("The record gives the game to White.", exact=True)).to_be_visible()


def test_a_game_downloads_as_pgn(app):
    app.open_game(FOOLS_MATE)
    with app.page.expect_download() as download:
        app.page.get_by_role("link", name="Download the game as PGN").click()
    assert "Qh4#" in download.value.path().read_text()


@pytest.mark.parametrize("leave", ["cancel", "reload"])
def test_leaving_an_import_keeps_nothing_even_if_the_server_had_finished(app, leave):
    app.page.goto("/games")
    app.page.evaluate(WITHHOLD_ANSWER)
    paste(app, "1. e4 *")
    expect(app.page.get_by_text("Reading the games…")).to_be_visible()
    app.page.wait_for_function("() => window.isImported")
    if leave == "cancel":
        app.button("Cancel").click()
        expect(app.announcement).to_contain_text("The import is cancelled.")
    else:
        app.page.reload()
    wait_for_no_games(app)


def test_an_import_is_undone_after_a_reload_and_a_second_tab_follows(phone):
    phone.page.goto("/games")
    paste(phone, "1. d4 *")
    expect(phone.page.get_by_text("Imported 1 game.").first).to_be_visible()
    other = App(phone.page.context.new_page())
    other.page.goto("/games")
    paste(other, "1. e4 *\n1. c4 *")
    expect(other.button("Undo this import")).to_be_visible()

    phone.page.reload()
    phone.button("Past imports").tap()
    undo = phone.page.get_by_role("button", name="Undo: 2 games")
    phone.audit(undo)
    double_tap(phone, undo)
    expect(phone.page.get_by_text("This deletes the 2 games that it added. Your")).to_be_visible()
    double_tap(phone, phone.button("Delete"))
    expect(phone.announcement).to_contain_text("The import is undone.")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone.page.get_by_role("listitem")).to_have_count(1)

    other.button("Undo this import").tap()
    expect(other.announcement).to_contain_text("The import is undone.")
    expect(other.page.get_by_role("listitem")).to_have_count(1)


def test_a_double_tap_imports_once_and_does_not_cancel(phone):
    phone.page.goto("/games")
    double_tap(phone, phone.button("Import"))
    phone.page.get_by_label("Or paste games here").fill("1. e4 *")
    double_tap(phone, phone.button("Import the text"))
    expect(phone.page.get_by_label("What was imported")).to_contain_text("Imported 1 game.")
    expect(phone.page).to_have_url("/games")


def test_all_the_text_of_a_card_finds_it(visit):
    app = visit(timezone_id="Pacific/Kiritimati")
    app.create_game("e4")
    app.create_game(opponent="computer", level=3, color="white", chess960=True)
    app.page.goto("/games")
    cards = app.page.get_by_role("listitem")
    expect(cards).to_have_count(2)
    for text in cards.locator("a > div:last-child").all_inner_texts():
        app.page.goto(f"/games?{urlencode({'search': text})}")
        expect(cards).to_have_text([text], use_inner_text=True)
