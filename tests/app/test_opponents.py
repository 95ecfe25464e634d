"""The computer's characters: victories, suggestions, odds, and a player's estimated rating."""

import random
from dataclasses import replace
from pathlib import Path

import chess
import pytest

from kibitz import BLACK, WHITE
from kibitz.app.errors import BadSetupError
from kibitz.app.games import labels, rematches
from kibitz.app.games.characters import CHARACTERS, LADDER, WITH_HABITS
from kibitz.app.games.odds import Odds, odds_of
from kibitz.app.games.records import as_pgn
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import Search
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.app.opponents.results import Victory
from kibitz.app.opponents.strength import estimate_rating
from kibitz.app.services import Services
from kibitz.engine.human.styles import Style
from kibitz.engine.levels import LEVELS
from kibitz.play.events import Resumed, TookBack, Warned
from tests.app.scripted import BEFORE_SCHOLARS_MATE, LOSS, WIN, continued, scripted_game

PIP = LADDER[0]
FACES = Path(__file__).parents[2] / "web/src/ui/faces.svg"


@pytest.fixture
def on_sqlite(tmp_path, time):
    """The services, for the tests of rules that run no query of their own."""
    with Services(tmp_path, time) as opened:
        yield opened


def test_each_level_and_habit_has_a_character_with_a_face():
    assert [character.level for character in LADDER] == [level.number for level in LEVELS]
    assert {character.style for character in WITH_HABITS} == set(Style)
    faces = FACES.read_text(encoding="utf-8")
    assert [name for name in CHARACTERS if f'<g id="{name}">' not in faces] == []


def test_a_hint_a_takeback_or_a_warning_makes_a_win_a_helped_one(services):
    def win_after(helping):
        game = helping(scripted_game(services, "ann", BEFORE_SCHOLARS_MATE))
        return services.opponents.outcome("ann", continued(services, game, "Qxf7#")).victory

    def hint(game):
        services.opponents.hints(game)
        services.opponents.hints(game)
        return game

    def takeback(game):
        return continued(services, services.games.append(game, [TookBack(2)]), "Qh5 Nf6")

    def warning(game):
        return services.games.append(game, [Warned("f6h5", None, 0), Resumed(0)])

    assert [win_after(helping) for helping in (hint, takeback, warning)] == [Victory.HELPED] * 3
    assert win_after(lambda game: game) == Victory.UNAIDED


@pytest.mark.parametrize(
    ("options", "victory"),
    [
        ({"odds": Odds("rook", BLACK)}, Victory.HELPED),
        ({"odds": Odds("rook", WHITE)}, Victory.UNAIDED),
        ({"clock": TimeControl(600, 0, 60)}, Victory.HELPED),
        ({"clock": TimeControl(60, 0, 600)}, Victory.UNAIDED),
        ({"fen": chess.STARTING_FEN, "chess960": True}, Victory.UNAIDED),
        ({"fen": chess.STARTING_FEN.replace("pppppppp", "1ppppppp")}, Victory.NONE),
    ],
)
def test_what_the_start_of_a_game_means_for_a_win(on_sqlite, options, victory):
    scripted_game(on_sqlite, "ann", WIN, **options)
    assert on_sqlite.opponents.record("ann").victory_over(PIP) == victory


def test_results_outlast_their_games_and_are_each_players_own(services):
    for moves in (WIN, LOSS):
        services.games.delete("ann", scripted_game(services, "ann", moves).row.id)
    assert sorted(it.score for it in services.opponents.record("ann").results) == [0, 1]
    assert services.opponents.record("bo").results == []


def test_a_game_of_the_first_release_keeps_its_name_and_counts_for_nothing(on_sqlite):
    settings = replace(make_settings(level=6), character=None)
    game = continued(on_sqlite, on_sqlite.games.start("ann", settings), WIN)
    assert labels.name(game.row, BLACK) == labels.first_release_name(6)
    assert on_sqlite.opponents.record("ann").results == []
    assert rematches.ask(on_sqlite.games, "ann", game.row.id).row.settings.character == "panda"


@pytest.mark.parametrize(
    ("level", "games", "suggested"),
    [
        (2, [WIN], 3),
        (2, [WIN, LOSS], 2),
        (2, [WIN, LOSS, WIN], 2),
        (2, [WIN, LOSS, WIN, WIN], 3),
        (2, [WIN, LOSS, LOSS, LOSS], 1),
        (1, [LOSS] * 3, 1),
        (10, [WIN], 10),
    ],
)
def test_whom_the_results_suggest(on_sqlite, time, level, games, suggested):
    for moves in games:
        time.seconds += 1
        scripted_game(on_sqlite, "ann", moves, level=level)
    character, reason = on_sqlite.opponents.record("ann").suggestion()
    assert (character.level, reason is None) == (suggested, suggested == level)


def test_an_outcome_is_judged_as_of_its_game(on_sqlite, time):
    games = []
    for moves, character in ((WIN, "chick"), (WIN, "chick"), (LOSS, "cat")):
        time.seconds += 1
        games.append(scripted_game(on_sqlite, "ann", moves, character=character))
    first, second, lost = (on_sqlite.opponents.outcome("ann", game) for game in games)
    assert (first.text.key, first.next) == ("outcome-beaten-unaided", LADDER[1])
    assert second.text.key == "outcome-beaten-again"
    assert (lost.victory, lost.lesson) == (Victory.NONE, "early-queen")


def test_only_even_games_make_the_estimate(on_sqlite):
    for moves in (WIN, LOSS) * 2:
        scripted_game(on_sqlite, "ann", moves, level=5)
        scripted_game(on_sqlite, "ann", moves, level=1)
        scripted_game(on_sqlite, "ann", WIN, level=9, odds=Odds("rook", BLACK))
    assert on_sqlite.opponents.record("ann").estimate() is None
    for moves in (WIN, LOSS):
        scripted_game(on_sqlite, "ann", moves, level=5)
    estimate = on_sqlite.opponents.record("ann").estimate()
    assert (estimate.rating, estimate.games) == (LEVELS[4].rating, 6)


def test_one_sided_results_give_no_estimate():
    assert estimate_rating([(800, 1)] * 30) is None
    assert estimate_rating([(800, 1)] * 29 + [(800, 0)]) is None
    assert estimate_rating([(400, 1), (1900, 0)] * 10) is None


def test_the_range_of_an_estimate_usually_holds_the_true_rating():
    dice, hits = random.Random(1), []
    for _ in range(300):
        true = dice.randrange(800, 1400)
        others = dice.choices((800, 1000, 1200, 1400), k=15)
        games = [(it, float(dice.random() < 1 / (1 + 10 ** ((it - true) / 400)))) for it in others]
        if estimate := estimate_rating(games):
            hits.append(estimate.low <= true <= estimate.high)
    assert len(hits) > 200
    assert 0.72 < sum(hits) / len(hits) < 0.9


@pytest.mark.parametrize("giver", [WHITE, BLACK])
@pytest.mark.parametrize(("piece", "file"), [("queen", 3), ("rook", 0), ("knight", 1)])
def test_odds_take_one_piece_and_only_its_castling(piece, file, giver):
    expected = chess.Board()
    expected.remove_piece_at(chess.square(file, 0 if giver else 7))
    fen = make_settings(odds=Odds(piece, giver)).fen
    assert (fen, odds_of(fen)) == (expected.fen(), (piece, giver))


def test_odds_are_exported_and_follow_the_computer_into_a_rematch(on_sqlite):
    game = scripted_game(on_sqlite, "ann", WIN, character="ram", odds=Odds("rook", BLACK))
    assert '[FEN "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"]' in as_pgn(game)
    again = rematches.ask(on_sqlite.games, "ann", game.row.id).row.settings
    assert (again.computer, odds_of(again.fen), again.character) == (WHITE, ("rook", WHITE), "ram")


def test_odds_follow_a_friend_into_a_rematch(on_sqlite):
    games = on_sqlite.games
    game = games.start("ann", make_settings(friend=True, odds=Odds("knight", WHITE)))
    continued(on_sqlite, on_sqlite.friends.join("bo", game.row.id), LOSS)
    rematches.ask(games, "ann", game.row.id)
    again = rematches.ask(games, "bo", game.row.id).row
    assert again.players[odds_of(again.settings.fen).giver] == "ann"


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"character": "unicorn"}, "character-unknown"),
        ({"character": "Pip", "level": 2}, "character-at-other-level"),
        ({"odds": Odds("rook", BLACK), "chess960": True}, "odds-with-position"),
    ],
)
def test_choices_that_do_not_fit_are_refused(options, key):
    with pytest.raises(BadSetupError) as refused:
        make_settings(**options)
    assert refused.value.message.key == key


def test_a_search_tells_apart_the_characters_of_one_level(services):
    ram = scripted_game(services, "ann", "", character="ram").row.id
    hedgehog = scripted_game(services, "ann", "", level=4).row.id

    def found(text):
        return {row.id for row in services.games.page("ann", Search(parse_search(text)))[0]}

    assert [found(text) for text in ("rocco", "level 4", "casual")] == [
        {ram},
        {ram, hedgehog},
        set(),
    ]
