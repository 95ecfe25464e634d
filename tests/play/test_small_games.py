"""The rules of the small games, checked with python-chess, and the computer that plays them."""

import random
from collections import Counter

import chess
import pytest

from kibitz import BLACK, PAWN, WHITE, Board
from kibitz.course.curriculum import builtin_lessons
from kibitz.play.small_games.computer import choose_move
from kibitz.play.small_games.rules import SMALL_GAMES, ending_of, legal_moves, parse_move
from kibitz.rules.errors import MoveError
from tests.support import scaled


def winner_by_python_chess(kind, before, move):
    """Returns the winner, "draw", or None while the game goes on."""
    later = before.copy()
    later.push(move)
    is_wiped_out = not later.occupied_co[later.turn]
    if move.promotion or is_wiped_out or (kind == "first-capture" and before.is_capture(move)):
        return before.turn
    is_stuck = not any(later.legal_moves) or later.is_repetition(3) or later.halfmove_clock >= 100
    return "draw" if is_stuck else None


@pytest.mark.parametrize("kind", SMALL_GAMES)
def test_random_games_have_the_moves_and_endings_of_python_chess(kind):
    game = SMALL_GAMES[kind]
    for seed in range(scaled(20)):
        chance, board, ending = random.Random(seed), game.board(), None
        theirs = chess.Board(board.fen())
        while not ending:
            moves = sorted(move.uci() for move in legal_moves(board))
            assert {it[:4] for it in moves} == {it.uci()[:4] for it in theirs.legal_moves}
            move = chess.Move.from_uci(chance.choice(moves))
            expected = winner_by_python_chess(kind, theirs, move)
            theirs.push(move)
            board.push(parse_move(board, move.uci()[:4]))
            ending = ending_of(game, board)
            assert (ending and ("draw" if ending.winner is None else ending.winner)) == expected


@pytest.mark.parametrize(
    ("kind", "fen", "moves", "key", "winner"),
    [
        ("pawns", "8/P6p/8/8/8/8/8/8 w", "a8", "small-won-through", WHITE),
        ("pawns", "8/P6p/8/8/8/8/8/8 w", "a8=N", "small-won-through", WHITE),
        ("pawns", "8/8/8/8/1p6/8/P7/8 w", "a4 bxa3", "small-won-all-pawns", BLACK),
        ("rook", "8/8/8/8/8/8/p7/7R w", "Ra1", "small-drawn-no-move", None),
        ("rook", "8/8/8/8/8/8/p7/7R w", "Rb1 axb1", "small-won-piece", BLACK),
        ("first-capture", None, "e4 d5 exd5", "small-won-first-capture", WHITE),
        ("first-capture", None, "Nf3 Nf6 Ng1 Ng8 " * 2, "small-drawn-repetition", None),
        ("first-capture", "n7/8/8/8/8/8/8/N7 w - - 99 80", "Nb3", "small-drawn-fifty-moves", None),
    ],
)
def test_each_ending_is_explained(kind, fen, moves, key, winner):
    game = SMALL_GAMES[kind]
    board = Board(fen, kings_required=False) if fen else game.board()
    for text in moves.split():
        assert ending_of(game, board) is None
        board.push(parse_move(board, text))
    ending = ending_of(game, board)
    assert (ending.message.key, ending.winner) == (key, winner)


@pytest.mark.parametrize("kind", SMALL_GAMES)
def test_any_other_move_is_refused_with_a_reason(kind):
    board, names = SMALL_GAMES[kind].board(), chess.SQUARE_NAMES
    legal = {move.uci() for move in board.legal_moves}
    drags = [origin + target for origin in names[:16:3] + names[48:50] for target in names]
    for text in ["O-O", "O-O-O", "e1g1", "Ke2", "--", "", "e8=K", *set(drags) - legal]:
        with pytest.raises(MoveError) as refused:
            parse_move(board, text)
        assert len(refused.value.refusal.text.split()) >= 4, text


def test_each_game_is_offered_by_lessons_that_exist():
    named = {lesson for game in SMALL_GAMES.values() for lesson in game.lessons}
    assert named <= builtin_lessons().keys()


@pytest.mark.compiled
@pytest.mark.parametrize("kind", ["rook", "bishop"])
def test_the_piece_wins_against_any_defence(kind):
    board, known = SMALL_GAMES[kind].board(), {}

    def wins_after(move):
        board.push(move)
        replies = list(board.legal_moves)
        is_open = replies and not any(it.promotion or board.is_capture(it) for it in replies)
        wins = not board.pieces(PAWN, BLACK) or (is_open and all(map(still_wins, replies)))
        board.pop()
        return wins

    def still_wins(reply):
        board.push(reply)
        if (key := board.board_fen()) not in known:
            known[key] = any(map(wins_after, sorted(board.legal_moves, key=board.is_capture)[::-1]))
        board.pop()
        return known[key]

    assert any(map(wins_after, list(board.legal_moves)))


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("better", "worse", "games"), [("medium", "easy", 20), ("hard", "medium", 6)]
)
def test_each_strength_beats_the_one_below_at_pawns(better, worse, games):
    game, wins = SMALL_GAMES["pawns"], Counter()
    for seed in range(games):
        board, chance = game.board(), random.Random(seed)
        players = {seed % 2 == 0: better, seed % 2 == 1: worse}
        while not (ending := ending_of(game, board)):
            board.push(choose_move(game, board, players[board.turn], chance))
        wins[players.get(ending.winner)] += 1
    assert wins[better] > 2 * wins[worse]
