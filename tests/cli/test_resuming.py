"""The terminal goes on where it was left, and a test's answers stand there too."""

from kibitz.app.services import Services
from kibitz.coach.puzzles.files import starter_puzzles
from tests.course.samples import install
from tests.course.test_attempts import EXAM


def test_an_exercise_goes_on_after_quit_with_its_hint_counted(kibitz_command):
    kibitz_command("learn", "rook", stdin="skip\nhint\nb2 b6\nquit\n")
    later = kibitz_command("learn", stdin="b6 g6\n").stdout
    assert "Exercise 1 of" not in later
    assert "Moves: 1." in later
    assert "Solved: 2 stars." in later


def test_a_test_is_retaken_only_on_request(kibitz_command, tmp_path):
    install(tmp_path, EXAM, "exam.toml")
    first = kibitz_command("learn", "exam", stdin="again\nNc3\nNa7\n").stdout
    assert "A test has one try at each question." in first
    again = kibitz_command("learn", "exam", stdin="y\nNc3\nNc7\n").stdout
    assert "Exercise 1 of" not in again
    assert "You got 1 of 2 right.\nLook again at The knight: kibitz learn knight" in again
    assert "kibitz learn exam --retake" in again
    kibitz_command("learn", "exam", "--retake", stdin="Nc3\nquit\n")
    listed = kibitz_command("learn", "--list").stdout
    assert "1 of 2 right, retake under way\n    Worth another look: knight" in listed
    assert "You got 2 of 2 right." in kibitz_command("learn", stdin="Nc7\n").stdout


def test_a_half_solved_puzzle_is_set_again_until_it_is_solved(kibitz_command, tmp_path):
    puzzle = next(one for one in starter_puzzles() if one.mate_in == 2)
    first, _, last = puzzle.solution
    with Services(tmp_path) as services:
        puzzles, owner = services.puzzles, services.players.owner
        puzzles.answer(owner, puzzle.id, [first])
        assert puzzles.resume("ann", puzzle.id).answers == []
        assert puzzles.choose(owner, "mine") is None
        assert puzzles.choose(owner, skip=puzzle.id) != puzzle.id
    resumed = kibitz_command("puzzles", stdin=f"{last}\nquit\n").stdout
    assert f"Puzzle {puzzle.id}," in resumed
    assert "in one move." in resumed
    assert "Solved." in resumed
    assert f"Puzzle {puzzle.id}," not in kibitz_command("puzzles", stdin="quit\n").stdout
