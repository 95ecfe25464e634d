"""Games against a character in which a test chooses both sides' moves."""

from kibitz import WHITE
from kibitz.app.games.setup import make_settings
from kibitz.play.decisions import decide
from kibitz.play.requests import Action, PlayerRequest

BEFORE_SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6"
WIN = f"{BEFORE_SCHOLARS_MATE} Qxf7#"
LOSS = "f3 e5 g4 Qh4#"
# After Qc1, the knight forks the king and the queen from e2.
BEFORE_A_FORK = "4r1k1/5ppp/1q6/8/3n4/1P4B1/5PPP/3Q1RK1 w - - 0 1"


def scripted_game(services, player, moves, **options):
    """Starts a game, by default as White against level 1, and plays these moves."""
    level = None if "character" in options else 1
    game = services.games.start(player, make_settings(**{"level": level} | options))
    return continued(services, game, moves)


def continued(services, game, moves):
    state, events = game.state, []
    for move in moves.split():
        new = decide(state, PlayerRequest(Action.MOVE, state.turn, move), services.games.now())
        state, events = state.after(new), events + new
    return services.games.append(game, events) if events else game


def lost_to_a_fork(services, player):
    game = scripted_game(services, player, "Qc1 Ne2+ Kh1 Nxc1", fen=BEFORE_A_FORK)
    resign = PlayerRequest(Action.RESIGN, WHITE)
    return services.games.act(player, game.row.id, resign, game.state.version)
