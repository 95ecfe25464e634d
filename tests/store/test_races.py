"""Two servers write the same thing at once, on each kind of database, and the result is sound."""

from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from kibitz import BLACK, WHITE
from kibitz.app import keys
from kibitz.app.errors import (
    BadNameError,
    NoSuchGameError,
    NoSuchPlayerError,
    NotAllowedError,
    PinRefusedError,
)
from kibitz.app.games.service import MoveSubmission, NewGame, new_id
from kibitz.app.games.setup import make_settings
from kibitz.play.events import Joined, Moved
from kibitz.store import tables
from kibitz.store.imports import ImportCancelledError, ImportJob
from kibitz.store.invitations import InvitationStore, JoinCode
from kibitz.store.players import load_installation
from kibitz.store.progress import ProgressStore, Result
from kibitz.store.puzzles import PuzzleStore
from tests.store.servers import two_servers

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def servers(tmp_path, address):
    with two_servers(tmp_path, address) as opened:
        yield opened


@pytest.fixture
def waiting(servers):
    """The id of a game in which Ann waits for a friend."""
    return servers.here.games.start("ann", make_settings(friend=True)).row.id


@pytest.fixture
def game(servers, waiting):
    """A game between Ann and Bob."""
    return servers.here.friends.join("bob", waiting)


def winner(futures, error):
    """Returns the result of the one call that succeeded. The other must have raised the error."""
    won, lost = sorted(futures, key=lambda future: future.exception() is not None)
    assert isinstance(lost.exception(), error)
    return won.result()


def results(futures):
    return [future.result() for future in futures]


def test_one_of_two_moves_is_stored(servers, game):
    def move(text):
        return lambda it: it.games.move("ann", game.row.id, MoveSubmission(text, 0))

    stored = winner(servers.race(move("e4"), move("d4")), NotAllowedError)
    assert servers.there.games.get(game.row.id).state.fen == stored.state.fen


def test_one_of_two_players_gets_the_seat(servers, waiting):
    def join(player):
        return lambda it: it.friends.join(player, waiting)

    seated = winner(servers.race(join("bob"), join("cat")), NotAllowedError).row.players[BLACK]
    assert list(servers.there.players.find(["bob", "cat"])) == [seated]


def test_one_of_two_players_gets_the_nickname(servers):
    futures = servers.race(
        lambda here: here.players.rename("bob", "Ann"),
        lambda there: there.players.rename("cat", "ANN"),
    )
    winner(futures, BadNameError)
    assert len(servers.here.players.find(["bob", "cat"])) == 1


def test_a_visitors_first_two_writes_make_one_player(servers):
    results(servers.race(*[lambda it: it.games.start("ann")] * 2))
    assert servers.here.games.page("ann")[1] == 2


def test_two_first_starts_agree_on_the_owner(servers):
    with servers.here.database.writing() as connection:
        connection.execute(sa.delete(tables.installation))
    first, second = results(servers.race(*[lambda it: load_installation(it.database)] * 2))
    assert first == second


def test_a_game_gets_one_code(servers, waiting):
    first, second = results(servers.race(*[lambda it: it.friends.invitation("ann", waiting)] * 2))
    assert first == second


def test_two_games_never_get_the_same_code(servers, waiting, game):
    def code_of(game_id):
        codes = (JoinCode(digits, 9) for digits in ("111111", "222222"))
        return lambda it: InvitationStore(it.database).code_of(game_id, 0, lambda: next(codes)).code

    other = servers.here.games.start("ann", make_settings(friend=True)).row.id
    assert set(results(servers.race(code_of(waiting), code_of(other)))) == {"111111", "222222"}


def test_a_link_signs_in_one_browser(servers):
    token = servers.here.players.keys.owner_link().partition("=")[2]
    redeemed = results(servers.race(*[lambda it: it.players.keys.redeem_link(token)] * 2))
    assert redeemed.count(None) == 1


def test_a_browser_that_signs_in_meanwhile_is_signed_out_with_the_others(servers):
    token = servers.here.players.keys.owner_link().partition("=")[2]
    key, _ = results(
        servers.race(
            lambda here: here.players.keys.redeem_link(token),
            lambda there: there.players.keys.sign_out_others("another key"),
        )
    )
    assert key is None or servers.here.players.keys.player_of(key) is None


def test_one_of_two_guesses_gets_the_last_try_of_the_pin(servers, monkeypatch):
    monkeypatch.setattr(keys, "PIN_TRIES", 1)
    own = servers.here.players.keys
    own.set_pin("2718")
    key = own.hand_over(own.redeem_link(own.owner_link().partition("=")[2]))
    for guess in servers.race(*[lambda it: it.players.keys.redeem_pin(key, "0001")] * 2):
        assert isinstance(guess.exception(), PinRefusedError)
    assert own.pin_tries_left() == 0


def test_of_two_keys_that_each_revoke_the_old_ones_one_is_left(servers, waiting):
    issued = results(servers.race(*[lambda it: it.players.new_key_for("ann", True)] * 2))
    servers.here.players.keys.changed(None)
    assert {servers.here.players.keys.player_of(key) for key in issued} == {"ann", None}


def test_a_removal_ends_the_game_after_a_move_that_crosses_it(servers, game):
    moved, removed = servers.race(
        lambda here: here.games.append(game, [Moved("e2e4")]),
        lambda there: there.players.remove("bob"),
    )
    removed.result()
    state = servers.there.games.get(game.row.id).state
    assert (state.ended.kind, state.ply) == ("player_removed", int(moved.exception() is None))


def test_a_player_who_is_removed_while_joining_leaves_no_running_game(servers, waiting):
    joined, removed = servers.race(
        lambda here: here.friends.join("bob", waiting), lambda there: there.players.remove("bob")
    )
    removed.result()
    assert isinstance(joined.exception(), NoSuchPlayerError | None)
    after = servers.there.games.get(waiting)
    assert (after.row.players[BLACK], servers.there.players.find(["bob"])) == (None, {})
    assert after.state.ended or after.state.waiting


def test_a_write_that_crosses_a_merge_does_not_bring_the_guest_back(servers, waiting):
    merged, started = servers.race(
        lambda here: here.players.merge_into_owner("ann"), lambda there: there.games.start("ann")
    )
    merged.result()
    assert isinstance(started.exception(), NoSuchPlayerError | None)
    players = servers.here.players
    assert players.find(["ann"]) == {}
    assert servers.here.games.page(players.owner)[1] == 1 + (started.exception() is None)


def test_a_guest_either_gets_a_nickname_or_is_merged(servers, waiting):
    futures = servers.race(
        lambda here: here.players.rename("ann", "Ann"),
        lambda there: there.players.merge_into_owner("ann"),
    )
    winner(futures, NotAllowedError | NoSuchPlayerError)


def test_a_game_that_both_players_delete_is_gone(servers, game):
    for ply, text in enumerate(["f3", "e5", "g4", "Qh4"]):
        servers.here.games.move(["ann", "bob"][ply % 2], game.row.id, MoveSubmission(text, ply))
    futures = servers.race(
        lambda here: here.games.delete("ann", game.row.id),
        lambda there: there.games.delete("bob", game.row.id),
    )
    results(futures)
    with pytest.raises(NoSuchGameError):
        servers.here.games.get(game.row.id)


def test_presence_in_a_game_that_is_being_deleted_is_dropped(servers, waiting):
    futures = servers.race(
        lambda here: here.games.delete("ann", waiting),
        lambda there: there.friends.presence.record(waiting, WHITE, True, 1),
    )
    results(futures)
    assert not servers.here.friends.presence.read([waiting], 1)[waiting][WHITE].here


def test_two_threads_write_one_servers_first_heartbeat(servers):
    presence = servers.here.friends.presence
    results(servers.race(lambda _: presence.beat(50_000), lambda _: presence.beat(1)))
    with servers.here.database.reading() as connection:
        assert connection.scalars(sa.select(tables.servers.c.heartbeat)).all() == [50_000]


def test_both_of_two_changes_to_a_lessons_progress_are_kept(servers):
    def add_star(services):
        with ProgressStore(services.database).editing("ann", "rook", NOW) as progress:
            stars = progress.results.get("one", Result(0, NOW)).stars
            progress.results["one"] = Result(stars + 1, NOW)

    results(servers.race(add_star, add_star))
    assert ProgressStore(servers.here.database).read_lesson("ann", "rook").results["one"].stars == 2


def test_an_import_that_is_undone_while_it_stores_games_leaves_none(servers, game):
    job = ImportJob("cat", "one", NOW)
    servers.here.games.store.imports.begin(job)
    new = NewGame(new_id(), {WHITE: "cat", BLACK: "cat"}, [Joined()], game.state, "", "print")
    added, undone = servers.race(
        lambda here: here.games.store.imports.add(job, [new], 0),
        lambda there: there.games.store.imports.undo(job),
    )
    undone.result()
    assert isinstance(added.exception(), ImportCancelledError | None)
    with pytest.raises(NoSuchGameError):
        servers.here.games.get(new.id)


def test_both_of_two_illegal_moves_are_counted(servers):
    results(
        servers.race(
            *[lambda it: ProgressStore(it.database).add_illegal_move("ann", "pin", NOW)] * 2
        )
    )
    assert ProgressStore(servers.here.database).illegal_move_counts("ann") == {"pin": 2}


def test_only_the_first_of_two_tries_at_a_puzzle_counts(servers):
    def solve(services):
        PuzzleStore(services.database).add_try("ann", "one", True, lambda _: 900, NOW)

    results(servers.race(solve, solve))
    assert PuzzleStore(servers.here.database).record("ann") == (1, 1, 900)


def test_two_servers_add_the_starter_puzzles_once(servers):
    assert all(results(servers.race(*[lambda it: it.puzzles.choose("ann")] * 2)))
