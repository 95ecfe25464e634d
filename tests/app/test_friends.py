"""Games between two devices, through the services."""

import pytest

from kibitz import BLACK, WHITE, IllegalMoveError
from kibitz.app.errors import (
    BadNameError,
    NoSuchCodeError,
    NoSuchGameError,
    NotAllowedError,
    NotYourSeatError,
)
from kibitz.app.games import labels, rematches
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import MoveSubmission, Search
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.app.services import Services
from kibitz.play.requests import Action, PlayerRequest
from kibitz.rules.message_arguments import side_arg
from tests.play.refusals import refused

SIDES = {"ann": WHITE, "bob": BLACK}


class FriendGame:
    """A game in which Ann has White. Bob takes Black at the first call of `play`."""

    def __init__(self, services, clock=None):
        self.services = services
        self.id = services.games.start("ann", make_settings(clock=clock, friend=True)).row.id

    @property
    def state(self):
        return self.services.games.get(self.id).state

    def play(self, moves, **options):
        self.services.friends.join("bob", self.id)
        for move in moves.split():
            player = "ann" if self.state.turn else "bob"
            self.services.games.move(
                player, self.id, MoveSubmission(move, self.state.ply, **options)
            )
        return self

    def act(self, player, action, version=None):
        request = PlayerRequest(Action(action), SIDES[player])
        return self.services.games.act(
            player, self.id, request, version or self.state.version
        ).state


def test_the_game_waits_for_one_friend_and_only_a_seats_holder_acts_for_it(services):
    game = FriendGame(services)
    with refused("game-waits-for-friend"):
        services.games.move("ann", game.id, MoveSubmission("e4", 0))
    with refused("friend-already-seated"):
        services.friends.join("ann", game.id)
    game.play("")
    with refused("friend-joined-too-late"):
        services.friends.join("eve", game.id)
    for player in ("bob", "eve"):
        with pytest.raises(NotYourSeatError):
            services.games.move(player, game.id, MoveSubmission("e4", 0))
        with pytest.raises(NotYourSeatError):
            services.games.act(player, game.id, PlayerRequest(Action.RESIGN, WHITE), 1)
    assert services.games.page("eve") == ([], 0)


def test_a_code_finds_the_game_until_it_expires_or_is_used(services, time):
    game = FriendGame(services)
    (code, _), _ = services.friends.invitation("ann", game.id)
    assert services.friends.find_by_code(f" {code[:3]}-{code[3:]}") == game.id
    time.seconds += 15 * 60
    with pytest.raises(NoSuchCodeError):
        services.friends.find_by_code(code)
    (renewed, _), _ = services.friends.invitation("ann", game.id)
    assert services.friends.find_by_code(renewed) == game.id
    game.play("")
    with pytest.raises(NoSuchCodeError):
        services.friends.find_by_code(renewed)


def test_the_lobby_shows_posted_challenges_while_their_makers_are_there(services, time):
    posted, private, left = (FriendGame(services) for _ in range(3))
    for game in (posted, private):
        services.friends.presence.record(game.id, WHITE, True, time())
    for game in (posted, left):
        services.friends.set_listed("ann", game.id, True)
    assert [row.id for row in services.friends.lobby().challenges] == [posted.id]
    posted.play("")
    assert list(map(len, services.friends.lobby())) == [0, 1]


def test_a_takeback_needs_consent_and_undoes_the_askers_move(services):
    game = FriendGame(services).play("e4 e5")
    assert game.act("ann", "take_back").ply == 2
    with pytest.raises(NotAllowedError):
        game.act("ann", "accept_takeback")
    assert game.act("bob", "accept_takeback").ply == 0


def test_a_move_that_crosses_a_takeback_cannot_undo_the_wrong_thing(services):
    game = FriendGame(services).play("e4")
    before = game.state.version
    asked = game.act("ann", "take_back").version
    game.play("e5", version=before)
    game.act("ann", "take_back")
    with refused("game-has-changed"):
        game.act("bob", "accept_takeback", asked)
    game.act("bob", "accept_takeback")
    game.play("d4")
    with refused("game-has-changed"):
        game.play("e5", version=before)


def test_a_declined_offer_cannot_be_repeated_at_once(services):
    game = FriendGame(services).play("e4")
    game.act("ann", "offer_draw")
    game.act("bob", "decline_draw")
    with refused("offer-repeated"):
        game.act("ann", "offer_draw")
    assert game.play("e5").act("ann", "offer_draw").draw_offer == WHITE


def test_a_game_can_be_called_off_only_before_both_have_moved(services):
    early, late = FriendGame(services).play("e4"), FriendGame(services).play("e4 e5")
    early.act("bob", "abort")
    assert labels.result(services.games.get(early.id).row) == "*"
    with pytest.raises(NotAllowedError):
        late.act("bob", "abort")


def test_a_rematch_needs_both_and_swaps_the_colours(services):
    game = FriendGame(services).play("f3 e5 g4 Qh4")
    assert [rematches.ask(services.games, "ann", game.id).row.id for _ in range(2)] == [game.id] * 2
    again = rematches.ask(services.games, "bob", game.id)
    assert (again.row.players, again.state.waiting) == ({WHITE: "bob", BLACK: "ann"}, False)
    assert rematches.ask(services.games, "ann", game.id).row.id == again.row.id


def test_a_rematch_that_was_withdrawn_can_be_offered_again_but_not_one_that_was_declined(services):
    games, game_id = services.games, FriendGame(services).play("f3 e5 g4 Qh4").id
    for decliner in ("ann", "bob"):
        assert rematches.ask(games, "ann", game_id).state.rematch_offer == WHITE
        for _ in range(2):
            assert rematches.decline(games, decliner, game_id).state.rematch_offer is None
    with refused("rematch-was-declined"):
        rematches.ask(games, "ann", game_id)
    rematches.ask(games, "bob", game_id)
    assert rematches.ask(games, "ann", game_id).row.id != game_id
    with refused("rematch-already-begun"):
        rematches.decline(games, "bob", game_id)


def test_a_game_is_claimed_only_after_waiting_for_one_who_has_long_been_gone(services, time):
    game, presence = FriendGame(services).play("e4 e5 Nf3"), services.friends.presence
    presence.record(game.id, BLACK, False, time())
    time.seconds += 3600
    presence.record(game.id, WHITE, True, time())
    time.seconds += 3600  # An outage of the server, which counts for nothing.
    presence.beat(time())
    for seconds in [9] * 66 + [5]:
        time.seconds += seconds
        presence.beat(time())
    with pytest.raises(NotAllowedError):
        services.friends.claim_abandoned("ann", game.id)
    time.seconds += 1
    assert services.friends.claim_abandoned("ann", game.id).state.ended.winner == WHITE


def test_the_networks_delay_is_refunded_up_to_a_quota(services, time):
    game = FriendGame(services, TimeControl(60)).play("e4 e5")
    turns = {"a3 a6": 58_300, "b3 b6": 56_600, "c3 c6": 54_700, "d3 d6": 52_800}
    for moves, left in turns.items():
        time.seconds += 2
        game.play(moves, think_time=1700)
        assert game.state.clocks.left == (60_000, left)


def test_a_move_made_in_time_counts_though_it_arrives_late(services, time):
    game = FriendGame(services, TimeControl(1)).play("e4 e5")
    time.seconds += 1.2
    with refused("game-time-has-run-out", side=side_arg(WHITE)):
        game.play("Nf3")
    assert game.play("Nf3", think_time=900).state.clocks.left[WHITE] == 100


def test_an_outage_is_charged_to_nobody_and_refunded_once(services, time, tmp_path, database):
    game = FriendGame(services, TimeControl(60)).play("e4 e5")
    time.seconds += 1
    services.friends_clock_monitor.tick()
    for _ in range(100):  # A game in the terminal keeps no friends' game going.
        time.seconds += 1
        services.clock_monitor.tick()
    for _ in range(2):
        with Services(tmp_path, time, database) as restarted:
            restarted.friends_clock_monitor.tick()
    time.seconds += 2
    assert game.state.clocks.read(WHITE, time()) == (60_000, 57_000)


def test_nobody_deletes_a_game_from_anothers_list(services):
    services.players.rename("ann", "Ann")
    game = FriendGame(services).play("e4 e5")
    with pytest.raises(NotAllowedError):
        services.games.delete("ann", game.id)
    game.act("ann", "resign")
    services.games.delete("ann", game.id)
    assert [services.games.page(player)[1] for player in ("ann", "bob")] == [0, 1]
    services.players.rename("ann", "Sore loser")
    assert str(labels.caption(services.games.get(game.id).row)) == "Ann \u2013 Black"
    services.games.delete("bob", game.id)
    with pytest.raises(NoSuchGameError):
        services.games.get(game.id)


def test_a_removed_player_leaves_neither_name_nor_data(services):
    services.players.rename("bob", " Böb ")
    finished = FriendGame(services).play("f3 e5 g4 Qh4")
    with pytest.raises(IllegalMoveError):
        FriendGame(services).play("e4 Ra6")
    assert services.games.page("ann", Search(parse_search("bob")))[1] == 2
    services.players.remove("bob")
    rows, _ = services.games.page("ann")
    assert [str(labels.caption(row)) for row in rows] == ["White \u2013 Black"] * 2
    assert services.games.get(finished.id).state.ended.kind == "checkmate"
    assert (services.players.names(["bob"]), services.learning.overview("bob").practice) == ({}, {})


@pytest.mark.parametrize("name", ["", " ", "x" * 21, "a\0b", "a\u202eb", "\ud800", "\u3164"])
def test_a_nickname_is_short_and_visible(services, name):
    with pytest.raises(BadNameError):
        services.players.rename("ann", name)
