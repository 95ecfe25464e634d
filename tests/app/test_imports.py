"""Importing a PGN file: what is stored, the limits, cancelling and undoing, and downloads."""

import gc
import gzip
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from kibitz import pgn
from kibitz.app.errors import BadImportError, NoSuchGameError, NotAllowedError
from kibitz.app.games import imports, labels
from kibitz.app.games.records import as_pgn, ending_if_cut_short, notes
from kibitz.app.games.service import Search
from kibitz.messages import Message, verbatim
from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import BLACK
from kibitz.rules.message_arguments import side_arg
from kibitz.store.imports import BATCH_GAMES
from tests.support import corpus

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
CUT_SHORT = "1. e4 e5 {Fine so far.} 2. Bb6 Nc6 1-0"
MANY = "".join(f'[Round "{number}"]\n\n1. e4 *\n\n' for number in range(2 * BATCH_GAMES + 1))

sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def import_text(services, text=FILE, player="ann", encoding="utf-8", **options):
    return imports.import_games(services.games, player, text.encode(encoding), **options)


def import_one(services, text, player="ann"):
    (game_id,) = import_text(services, text, player).added
    return services.games.get(game_id)


def listed(services, player="ann"):
    return services.games.page(player, limit=0)[1]


def stored(services):
    """Counts all rows of games, also the hidden ones."""
    with services.database.reading() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM games").scalar()


def once_games_are_stored(services, action):
    """Returns an `is_cancelled` that calls the action when the first batch has been written."""
    done = []

    def is_cancelled():
        if not done and stored(services):
            done.append(action())
        return any(done)

    return is_cancelled


def test_games_are_listed_in_order_with_their_endings_and_faults(services):
    result = import_text(services, encoding="cp1252")
    rows, _ = services.games.page("ann")
    assert [row.id for row in rows] == result.added
    assert [(row.ended.kind, labels.result(row), row.ply) for row in rows] == [
        (EndingKind.CHECKMATE, "0-1", 4),
        (EndingKind.RECORDED_WIN, "1-0", 2),
        (EndingKind.NO_RESULT, "*", 2),
    ]
    assert (result.skipped, [problem.game for problem in result.problems]) == (1, [3, 4])
    assert rows[0].settings.occasion == "2024-03, Spring 50% cup"
    assert services.games.page("ann", Search(finished=False))[1] == 0


@sqlite_only
@pytest.mark.parametrize(
    ("tags", "title", "occasion"),
    [
        ('[StudyName "Rooks"] [ChapterName "Lucena"] [Event "Rooks: Lucena"]', "Lucena", "Rooks"),
        ('[Event "Rooks: Lucena"] [Site "https://lichess.org/study/a/b"]', "Lucena", "Rooks"),
        ('[Event "Club night"] [Date "2024.03.01"]', "Club night", "2024-03-01"),
        ('[White "White"] [Black "Black"] [Opening "Sicilian"]', "Sicilian", None),
    ],
)
def test_a_game_without_players_has_a_title(services, tags, title, occasion):
    row = import_one(services, f"{tags} 1. e4 *").row
    assert (labels.caption(row), row.settings.occasion) == (verbatim(title), occasion)


@sqlite_only
def test_a_chapter_with_players_is_named_after_them(services):
    row = import_one(services, '[White "A"] [Black "B"] [ChapterName "One"] 1. e4 *').row
    assert labels.caption(row) == Message("label-versus", white=verbatim("A"), black=verbatim("B"))


@sqlite_only
def test_an_imported_game_is_downloaded_with_its_notes(services):
    game = services.games.get(import_text(services).added[0])
    assert "1. f3 { Risky. [%clk 0:01:00] } ( 1. e4 ) 1... e5" in as_pgn(game)
    assert notes(game.state) == (None, ["Risky.", "", "", ""], None)


def test_importing_twice_makes_no_duplicates_however_the_file_is_saved(services):
    first = import_text(services, FILE + "\n" + FILE)
    assert (first.known, first.skipped) == (3, 2)
    again = import_text(services, FILE.replace("\n", "\r\n"), encoding="utf-16")
    assert (again.added, again.known) == ([], 3)
    assert len(import_text(services, player="another").added) == 3


def test_becoming_the_owner_makes_no_duplicates(services):
    import_text(services, player=services.players.owner)
    import_text(services, FILE + "\n1. h4 *", "guest")
    services.players.merge_into_owner("guest")
    assert listed(services, services.players.owner) == 4


@sqlite_only
@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"A shopping list", "import-no-game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file-not-text"),
        (gzip.compress(b"1. e4 *\n" + b" " * 3000, mtime=0), "file-too-much-text"),
        (b"1. e4 *\n" * 6, "import-too-many-games"),
        (b"1. e4 (d4) (c4) e5 *\n" * 5, "import-too-many-nodes"),
        (b"1. e4 *\n1. d4 ) ) ) ) *\n", "import-too-many-faults"),
    ],
)
def test_a_file_past_a_limit_or_without_games_imports_nothing(services, monkeypatch, data, key):
    for name, limit in {"BYTES": 2000, "GAMES": 5, "NODES": 15, "FAULTS": 3}.items():
        monkeypatch.setattr(imports, f"MAX_{name}", limit)
    monkeypatch.setattr(imports, "BATCH_GAMES", 1)
    with pytest.raises(BadImportError) as raised:
        imports.import_games(services.games, "ann", data)
    assert (raised.value.message.key, stored(services)) == (key, 0)


@sqlite_only
@pytest.mark.compiled
def test_a_game_that_is_too_large_is_named_by_its_place(services):
    with pytest.raises(BadImportError) as raised:
        import_text(services, f"1. d4 *\n\n1. e4 {'(d4)' * imports.MAX_GAME_NODES} *")
    limits = {"nodes": imports.MAX_GAME_NODES, "length": imports.MAX_GAME_LENGTH}
    fault = Message("import-game-too-large", **limits)
    assert raised.value.message == Message("pgn-fault-at", game=2, line=3, fault=fault)


@sqlite_only
def test_imports_and_downloads_leave_no_tree_for_the_garbage_collector(services):
    gc.collect()
    before = sum(isinstance(found, pgn.GameNode) for found in gc.get_objects())
    gc.disable()
    try:
        for game_id in import_text(services).added:
            game = services.games.get(game_id)
            import_text(services, as_pgn(game))
            notes(game.state)
        assert sum(isinstance(found, pgn.GameNode) for found in gc.get_objects()) == before
    finally:
        gc.enable()


def test_games_are_hidden_until_their_import_is_done(services):
    seen = []
    import_text(
        services,
        MANY,
        is_cancelled=once_games_are_stored(services, lambda: seen.append(listed(services))),
    )
    assert (seen, listed(services)) == ([0], MANY.count("Round"))


def test_a_cancelled_import_keeps_nothing_and_can_be_made_again(services):
    with pytest.raises(NotAllowedError) as raised:
        import_text(services, MANY, is_cancelled=once_games_are_stored(services, lambda: True))
    assert (raised.value.message, stored(services)) == (imports.CANCELLED, 0)
    assert len(import_text(services, MANY).added) == MANY.count("Round")


@pytest.mark.parametrize("has_begun", [False, True])
def test_undoing_an_unfinished_import_cancels_it(services, has_begun):
    def undo():
        imports.undo_import(services.games, "ann", "mine")

    if not has_begun:
        undo()
    with pytest.raises(NotAllowedError):
        import_text(
            services, MANY, import_id="mine", is_cancelled=once_games_are_stored(services, undo)
        )
    assert stored(services) == 0


def test_an_undo_that_crosses_its_import_leaves_no_game(services):
    with ThreadPoolExecutor(2) as pool:
        for name in map(str, range(10)):
            importing = pool.submit(import_text, services, import_id=name)
            pool.submit(imports.undo_import, services.games, "ann", name).result()
            assert isinstance(importing.exception(), NotAllowedError | None)
            assert stored(services) == 0


def test_undoing_deletes_only_the_games_that_the_import_added(services, time):
    earlier = import_text(services, "1. d4 d5 1-0")
    time.seconds += 60
    later = import_text(services, FILE + MANY)
    import_text(services, player="bo", import_id=later.id)
    services.games.delete("ann", later.added[0])
    found, total = imports.past_imports(services.games, "ann")
    assert [(past.id, past.first.id, past.games) for past in found] == [
        (later.id, later.added[1], len(later.added) - 1),
        (earlier.id, earlier.added[0], 1),
    ]
    assert total == 2
    imports.undo_import(services.games, "ann", later.id)
    assert [row.id for row in services.games.page("ann")[0]] == earlier.added
    assert (listed(services, "bo"), stored(services)) == (3, 4)
    with pytest.raises(NoSuchGameError):
        services.games.get(later.added[1])


@pytest.mark.parametrize(("player", "wait"), [("ann", timedelta()), ("bo", timedelta(days=2))])
def test_what_a_crash_left_is_deleted_by_a_later_import(services, time, monkeypatch, player, wait):
    with monkeypatch.context() as crashed:
        crashed.setattr(services.games.store.imports, "finish", lambda job: None)
        import_text(services)
    assert (listed(services), stored(services)) == (0, 3)
    time.seconds += wait.total_seconds()
    assert len(import_text(services, player=player).added) == stored(services) == 3


@sqlite_only
def test_a_game_cut_short_says_so_in_its_notes_and_its_download(services):
    result = import_text(services, CUT_SHORT)
    game = services.games.get(result.added[0])
    why = Message("record-cut-at-bad-move", fault=result.problems[0].message)
    assert notes(game.state) == (None, ["", "Fine so far."], why)
    assert f"{{ Fine so far. }} {{ {why} [%kibitz " in " ".join(as_pgn(game).split())
    assert str(why) not in " ".join(game.state.record.split())


@sqlite_only
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1. e4 e5 2. Nf3 -- 3. Nxe5 *", Message("record-cut-at-null-move", number=2)),
        ("1. e4 {never closed e5 *", Message("record-cut-unread")),
        ("1. e4 e5 (1... Ke3 2. Nf3 *", Message("record-cut-unread")),
        ("1. e4 e5 (1... Ke3) 2. Nf3 *", None),
        ('[CutShort "e5"] 1. e4 *', None),
    ],
)
def test_other_causes_of_a_cut_are_told_and_none_is_made_up(services, text, why):
    assert notes(import_one(services, text).state).cut_short == why


@sqlite_only
@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("1. f3 e5 2. g5 Qh4# 0-1", Message("record-cut-win", winner=side_arg(BLACK))),
        ("1. e4 e5 2. Bb6 1/2-1/2", Message("record-cut-draw")),
        ("1. e4 e5 2. Bb6 *", Message("record-cut-no-result")),
        ("1. f3 e5 2. g4 Qh4# 3. a3 0-1", None),
        ("1. e4 e5 0-1", None),
    ],
)
def test_nothing_is_said_of_an_ending_that_was_cut_off(services, text, ending):
    assert ending_if_cut_short(import_one(services, text).state) == ending


@pytest.fixture
def mated(services, play):
    return play(services.games.start("ann"), "f3 e5 g4 Qh4")


@sqlite_only
def test_ones_own_download_adds_no_copy_in_any_language(services, mated, in_dutch):
    def review(record):
        record.end().comments.append("A blunder.")

    own = [
        mated,
        services.games.start("ann"),
        *map(services.games.get, import_text(services).added),
    ]
    english = "".join(as_pgn(game) + as_pgn(game, review) for game in own)
    with in_dutch():
        dutch = "".join(as_pgn(game) + as_pgn(game, review) for game in own)
        assert import_text(services, english).added == []
    assert "Einde." in dutch
    assert "afgebroken" in dutch
    result = import_text(services, dutch.replace("\n", "\r\n"))
    assert (result.added, result.known) == ([], 2 * len(own))


@sqlite_only
def test_a_download_of_the_first_release_adds_no_copy(services, mated, in_dutch):
    without_source = re.sub(r"\[KibitzSource .*\n", "", as_pgn(mated))
    with in_dutch():
        assert import_text(services, without_source).known == 1


@sqlite_only
def test_a_download_is_new_once_edited_or_deleted_and_to_another_player(services, mated):
    text = as_pgn(mated)
    assert mated.row.id not in text
    import_one(services, text.replace("1. f3", "1. f3 {Why?}"))
    import_one(services, text, "bo")
    services.games.delete("ann", mated.row.id)
    import_one(services, text)


@sqlite_only
def test_the_sentence_about_a_cut_is_never_stored_unless_edited(services, in_dutch):
    game = import_one(services, CUT_SHORT)
    with in_dutch():
        text = as_pgn(game)
    assert import_one(services, text, "bo").state.record == game.state.record
    edited = import_one(services, text.replace("afgebroken.", "afgebroken. Pity!"))
    assert notes(edited.state).comments[-1].endswith("Pity!")


@sqlite_only
@pytest.mark.compiled
@pytest.mark.parametrize(
    "pattern", ["lichess-studies-*.pgn", "chesscom-*.pgn", "edge-cases/k*.pgn"]
)
def test_downloads_of_real_games_add_no_copies(services, pattern):
    text = b"\n\n".join(path.read_bytes() for path in sorted(corpus("pgn").glob(pattern)))
    added = imports.import_games(services.games, "ann", text).added
    again = import_text(services, "".join(as_pgn(services.games.get(game_id)) for game_id in added))
    assert (again.added, again.known) == ([], len(added))
