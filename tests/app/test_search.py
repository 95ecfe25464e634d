"""A search of a player's games finds them by whatever their cards show."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from kibitz import BLACK
from kibitz.app.games import imports, labels
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import Search
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.messages import verbatim
from kibitz.play.events import GameSettings
from tests.support import corpus
from tools.write_release_database import FOLDER

IMPORTED = """[Event "Spring 50% cup"] [Date "2024.03.09"] [White "Réti"] [Black "Tim"]
1. e4 e5 2. Nf3 1-0"""
CHAPTER = (
    '[ChapterName "Lucena"]\n[Event "?"]\n[StudyName "Rooks"]\n[UTCDate "2020.05.06"]\n\n1. c4 *'
)


def found(services, text, zone=UTC, player="ann"):
    query = parse_search(text, services.games.utc_now().astimezone(zone))
    return {row.id for row in services.games.page(player, Search(query), limit=100)[0]}


@pytest.fixture
def games(services, time, play):
    """Returns one game of each kind, by name. The last two are played on 15 January 2027."""
    services.players.rename("ann", "Ann")
    time.seconds = datetime(2026, 9, 11, 23, 30, tzinfo=UTC).timestamp()
    ids = {"mate": play(services.games.start("ann"), "f3 e5 g4 Qh4").row.id}
    ids["import"] = imports.import_games(services.games, "ann", IMPORTED.encode()).added[0]
    time.seconds = datetime(2027, 1, 15, 8, 5, tzinfo=UTC).timestamp()
    computer = GameSettings("computer", computer=BLACK, level=1, chess960=True)
    ids["computer"] = play(services.games.start("ann", computer), "e4").row.id
    time.seconds += 600
    timed = GameSettings("friend", white_time=600_000, black_time=600_000, increment=5000)
    ids["friend"] = services.games.start("ann", timed).row.id
    return ids


def check(services, games, expected, **options):
    names = {game_id: name for name, game_id in games.items()}
    results = {text: {names[one] for one in found(services, text, **options)} for text in expected}
    assert results == {text: set(wanted.split()) for text, wanted in expected.items()}


def test_each_part_of_a_card_finds_its_game(services, games):
    expected = {
        "At one screen": "mate",
        "Black won by checkmate": "mate",
        "white won": "import",
        "checkm": "mate",
        "Black to move": "computer",
        "White to move": "",
        "Waiting for a friend": "friend",
        "Ann \u2013 Black": "friend mate computer",
        "Against Newcomer (level 1)": "computer",
        "level 1": "computer",
        "level 10": "",
        "Chess960": "computer",
        "2 moves": "mate import",
        "2 mo": "mate import",
        "No moves · 10 + 5": "friend",
        "11 Sept 2026": "mate",
        "11 sep": "mate",
        "september": "mate",
        "2026-09-11": "mate",
        "Today": "computer friend",
        "Today, 08:05": "computer",
        "2024-03-09, Spring 50% cup": "import",
        "2024.03.09": "import",
        "Réti \u2013 Tim White won 2 moves 2024-03-09": "import",
    }
    check(services, games, expected)


def test_words_are_taken_as_they_are(services, games):
    everything = " ".join(games)
    expected = {
        "RETI spring": "import",
        "reti autumn": "",
        "%": "import",
        "_": "",
        ", ": everything,
    }
    expected |= {"imported": "import", "computer": "computer", "same screen": "mate"}
    check(services, games, expected | {"\ufdfa" * 200: "", " ".join(map(str, range(70))): ""})


def test_days_and_times_are_those_of_the_players_zone(services, games):
    expected = {"12 Sept 2026": "mate", "11 Sept 2026": "", "Today, 09:05": "computer"}
    check(services, games, expected, zone=ZoneInfo("Europe/Berlin"))


def test_cards_are_searched_in_the_readers_language(services, games, in_dutch):
    expected = {
        "Aan één scherm": "mate",
        "At one screen": "",
        "tegen": "computer",
        "niveau 1": "computer",
        "Zwart aan zet": "computer",
        "2 zetten": "mate import",
        "15 januari 2027": "computer friend",
        "Vandaag, 08:15": "friend",
    }
    with in_dutch():
        check(services, games, expected)


@pytest.mark.compiled
def test_a_date_finds_all_the_games_of_a_real_tournaments_day(tmp_path):
    with Services(tmp_path) as services:
        file = corpus("pgn/masters-world-cup-2015.pgn").read_bytes()
        imports.import_games(services.games, "ann", file)
        assert len(found(services, "2015-09-11")) == 64


def test_the_first_releases_games_get_titles_and_keywords_and_can_be_undone(tmp_path):
    shutil.copyfile(FOLDER / "0.1.0.db", tmp_path / DATABASE_NAME)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as database, database:
        data = json.dumps({"pgn": CHAPTER, "moves": "c2c4"})
        where = "kind = 'imported' AND data ->> 'moves' = 'c2c4'"
        database.execute(f"UPDATE events SET data = ? WHERE {where}", [data])
    with Services(tmp_path) as services:
        owner = services.players.owner
        (chapter,) = found(services, "lucena 2020-05-06, Rooks", player=owner)
        assert labels.caption(services.games.get(chapter).row) == verbatim("Lucena")
        assert found(services, "At one screen", player=owner)
        assert found(services, "60 + 5", player=owner)
        (past,), _ = imports.past_imports(services.games, owner)
        assert len(found(services, "imported", player=owner)) == past.games == 3
        imports.undo_import(services.games, owner, past.id)
        assert not found(services, "imported", player=owner)
