"""`kibitz learn`."""

import json

from kibitz.course.curriculum import builtin_lessons
from tests.course import solver
from tests.course.samples import FORKS, install


def test_the_list_as_json(kibitz_command):
    listed = json.loads(kibitz_command("learn", "--list", "--json").stdout)
    assert [*(lesson["id"] for lesson in listed), "placement"] == list(builtin_lessons())
    assert listed[0] == {"id": "board", "title": "The board", "exercises": 6}


def test_a_lesson_is_done_by_typing_and_goes_on_where_it_was_left(kibitz_command):
    first = kibitz_command("learn", "rook", stdin="c2 d3\nhint\nc2 c7\nquit\n")
    assert " 7  .  .  *  . " in first.stdout
    assert "A rook moves only straight" in first.stdout
    assert "Move the rook on c2." in first.stdout
    assert "Solved: 2 stars." in first.stdout
    rest = builtin_lessons()["rook"].exercises[1:]
    answers = [answer for exercise in rest for answer in solver.solution(exercise)]
    second = kibitz_command("learn", stdin="\n".join(answers))
    assert "Exercise 1 of" not in second.stdout
    assert f"You have {2 + 3 * len(rest)} of {3 + 3 * len(rest)} stars" in second.stdout
    assert (second.returncode, second.stderr, "\x1b" in second.stdout) == (0, "", False)


def test_the_final_test_sends_a_miss_back_to_its_lesson(kibitz_command):
    run = kibitz_command("learn", "final-test", stdin="a\nb\nf4\n" + "skip\n" * 40)
    assert "You got 1 of" in run.stdout
    assert "Look again at Naming squares: kibitz learn square-names" in run.stdout


def test_a_slip_in_a_game_names_its_lesson_and_is_offered_first(kibitz_command):
    assert "kibitz learn bishop" in kibitz_command("play", stdin="Bc4\n").stdout
    offered = kibitz_command("learn", "--list").stdout.splitlines()[1]
    assert offered == "  The bishop, 1 time: kibitz learn bishop"


def test_an_unknown_lesson_is_one_line_with_a_remedy(kibitz_command):
    run = kibitz_command("learn", "casteling")
    assert run.returncode == 2
    assert run.stderr == 'kibitz: There is no lesson "casteling". Did you mean castling?\n'


def test_a_teacher_checks_a_lesson(kibitz_command, tmp_path):
    sound = kibitz_command("learn", "--check", install(tmp_path))
    assert (sound.returncode, "1 page and 2 exercises" in sound.stdout) == (0, True)
    broken = kibitz_command("learn", "--check", install(tmp_path, FORKS.replace("c3", "c0")))
    assert broken.returncode == 1
    assert broken.stderr.startswith('kibitz: forks.toml: exercise 1, stars: "c0" is not a square.')
