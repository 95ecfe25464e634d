"""Starting, playing and listing games through the game service."""

import threading
from concurrent.futures import ThreadPoolExecutor

from kibitz.app.errors import NotAllowedError
from kibitz.app.games import rematches
from kibitz.app.games.service import MoveSubmission
from kibitz.app.games.setup import make_settings
from kibitz.app.services import Services
from kibitz.play.requests import Action, PlayerRequest


def test_every_kind_of_event_is_there_after_a_restart(services, tmp_path, database):
    game = services.games.start("ann", make_settings(chess960=True))
    requests = [("move", True, "a4"), ("take_back", True), ("move", True, "h4")]
    requests += [("offer_draw", True), ("decline_draw", False), ("resign", False)]
    for action, *rest in requests:
        request = PlayerRequest(Action(action), *rest)
        game = services.games.act("ann", game.row.id, request, game.state.version)
    with Services(tmp_path, database=database) as later:
        again = later.games.get(game.row.id)
    assert again == game
    assert (again.row.settings.chess960, again.state.ended.winner, again.row.ply) == (True, True, 1)


def test_of_two_moves_that_cross_only_one_lands(services, tmp_path, database):
    start = threading.Barrier(2)

    def send(games, game_id, move):
        start.wait()
        try:
            games.move("ann", game_id, MoveSubmission(move, 0))
        except NotAllowedError:
            return []
        return [move]

    with Services(tmp_path, database=database) as other, ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            game_id = services.games.start("ann").row.id
            first, second = pool.map(
                send, [services.games, other.games], [game_id] * 2, ["e2e4", "d2d4"]
            )
            stored = [move.uci() for move in services.games.get(game_id).state.board.move_stack]
            assert (first + second, len(stored)) == (stored, 1)


def test_a_fen_that_names_its_rooks_by_file_is_chess960(services):
    shuffled = services.games.start(
        "ann", make_settings(fen="1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1")
    )
    stale = services.games.start(
        "ann", make_settings(fen="1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1")
    )
    assert (shuffled.row.settings.chess960, stale.row.settings.chess960) == (True, False)


def test_a_rematch_keeps_the_settings(services):
    first = services.games.start("ann", make_settings(chess960=True))
    second = rematches.ask(services.games, "ann", first.row.id)
    assert (second.row.settings, second.row.id == first.row.id) == (first.row.settings, False)
