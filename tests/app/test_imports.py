import gzip

import pytest

from kibitz.app import keywords
from kibitz.app.errors import BadImportError
from kibitz.app.games import imports, labels
from kibitz.app.games.records import as_pgn, notes
from kibitz.app.games.service import Search

FILE = """[Event "Spring 50% cup"]
[Date "2024.03.??"]
[White "Réti"]
[Black "<b>Bo</b>"]

1. f3 {Risky. [%clk 0:01:00]} (1. e4) e5 2. g4 Qh4# 0-1

1. d4 d5 1-0

1. c4 c5 2. Kd3 *

[Variant "Horde"]

1. a5 *
"""


def bring(home, text=FILE, player="ann", encoding="cp1252"):
    return imports.import_games(home.games, player, text.encode(encoding))


def test_games_are_listed_in_order_with_their_endings_and_faults(home):
    report = bring(home)
    rows, _ = home.games.page("ann")
    assert [row.id for row in rows] == report.added
    assert [(str(labels.status(row)), labels.result(row), row.ply) for row in rows] == [
        ("Black won by checkmate", "0-1", 4),
        ("White won", "1-0", 2),
        ("No result recorded", "*", 2),
    ]
    assert (report.skipped, [problem.game for problem in report.problems]) == (1, [3, 4])
    assert rows[0].settings.occasion == "2024-03, Spring 50% cup"
    assert home.games.page("ann", Search(finished=False))[1] == 0


def test_an_imported_game_goes_out_with_its_notes(home):
    game = home.games.get(bring(home).added[0])
    assert "1. f3 { Risky. [%clk 0:01:00] } ( 1. e4 ) 1... e5" in as_pgn(game)
    assert notes(game.state).comments == ["Risky.", "", "", ""]


def test_importing_twice_makes_no_duplicates_however_the_file_is_saved(home):
    first = bring(home, FILE + "\n" + FILE)
    assert (first.known, first.skipped) == (3, 2)
    again = bring(home, FILE.replace("\n", "\r\n"), encoding="utf-16")
    assert (again.added, again.known) == ([], 3)
    assert len(bring(home, player="another").added) == 3


def test_nor_does_becoming_the_owner(home):
    guest = "guest"
    bring(home, player=home.players.owner)
    bring(home, FILE + "\n1. h4 *", guest)
    home.players.merge_into_owner(guest)
    assert home.games.page(home.players.owner)[1] == 4


@pytest.mark.parametrize(
    ("words", "found"), [("RETI spring", 1), ("50%", 1), ("%", 1), ("_", 0), ("reti autumn", 0)]
)
def test_search_takes_words_as_they_are(home, words, found):
    bring(home)
    assert home.games.page("ann", Search(keywords.sought(words)))[1] == found


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"A shopping list", "No game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (gzip.compress(b"1. e4 *\n" + b" " * 3000, mtime=0), "Split it"),
        (b"1. e4 *\n" * 6, "may hold 5 games"),
    ],
)
def test_a_file_past_a_limit_or_without_games_imports_nothing(home, monkeypatch, data, said):
    monkeypatch.setattr(imports, "MAX_BYTES", 2000)
    monkeypatch.setattr(imports, "MAX_GAMES", 5)
    with pytest.raises(BadImportError, match=said):
        imports.import_games(home.games, "ann", data)
    assert home.games.page("ann")[1] == 0
