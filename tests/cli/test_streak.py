"""`kibitz puzzles --streak`."""

from kibitz.app.services import Services


def test_a_streak_outlasts_quitting_gives_no_hint_and_ends_at_a_miss(kibitz_command, tmp_path):
    def puzzle_to_solve():
        with Services(tmp_path) as services:
            return services.streaks.start(services.players.owner).puzzle.puzzle

    def play(*lines):
        return kibitz_command("puzzles", "--streak", stdin="\n".join(lines)).stdout

    assert "Your streak stands at 1." in play("hint", *puzzle_to_solve().solution[::2], "quit")
    puzzle = puzzle_to_solve()
    board = puzzle.board()
    quiet = (move.uci() for move in board.legal_moves if not board.gives_check(move))
    shown = play(next(move for move in quiet if move != puzzle.solution[0]), puzzle.solution[0])
    assert "Puzzle 2 of your streak" in shown
    assert shown.endswith("Your streak ends at 1. Your best is 1.\n")
