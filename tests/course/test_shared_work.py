"""What takes long to work out is worked out once, however many pupils ask at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from kibitz import Board
from kibitz.course import curriculum, shortest_path, tablebase
from tests.course.samples import install
from tests.course.test_judge import EXERCISE

PUPILS = 12


def calls_when_all_ask(monkeypatch, module, name, ask):
    """Counts the calls of a function, if it cannot finish before everybody has set out to ask."""
    real, calls = getattr(module, name), []
    arrivals, all_here = [], threading.Event()

    def counted(*arguments, **options):
        calls.append(arguments)
        all_here.wait()
        return real(*arguments, **options)

    def pupil(number):
        arrivals.append(number)
        if len(arrivals) == PUPILS:
            all_here.set()
        ask()

    monkeypatch.setattr(module, name, counted)
    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(pupil, range(PUPILS)))
    return len(calls)


def test_a_table_is_built_once(monkeypatch):
    tablebase._losses.cache_clear()

    def ask():
        assert tablebase.best_attack(Board("7k/1R6/6K1/8/8/8/8/8 w - - 0 1"))[0] == 1

    assert calls_when_all_ask(monkeypatch, tablebase, "PlacementSpace", ask) == 1


def test_a_teachers_lesson_is_proved_once(monkeypatch, tmp_path):
    folder = install(tmp_path).parent

    def ask():
        assert "forks" in curriculum.load_curriculum(folder).lessons

    assert calls_when_all_ask(monkeypatch, curriculum, "prove_lesson", ask) == 1


def test_a_search_that_gives_up_is_made_once(monkeypatch):
    fields = {"kind": "stars", "text": "Far.", "white": "Na1", "stars": "h8 a8", "fewest": 9}
    exercise = EXERCISE.validate_python(fields)
    monkeypatch.setattr(shortest_path, "MAX_POSITIONS", 5)

    def ask():
        with pytest.raises(shortest_path.SearchLimitError):
            shortest_path.shortest_path(exercise, exercise.board().fen(), frozenset(exercise.stars))

    assert calls_when_all_ask(monkeypatch, shortest_path, "Board", ask) == 1
