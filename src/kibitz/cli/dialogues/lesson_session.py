"""The conversation of a lesson in the terminal: its pages, then its exercises."""

import random
import time
from string import ascii_lowercase

from kibitz.app.attempts import AttemptState, ExerciseSession
from kibitz.app.errors import NotAllowedError
from kibitz.app.learning import CourseService, Overview, Standing
from kibitz.cli.board import show_board, show_legend
from kibitz.cli.keyboard import QUIT_WORDS, is_interactive, read_line
from kibitz.cli.output import counted, say, say_commands
from kibitz.course.attempt import MOST_STARS
from kibitz.course.kinds.drills import Drill
from kibitz.course.lesson import Page, Picture
from kibitz.course.scene import Asks, Remark, Scene, Verdict
from kibitz.course.task import Exercise

_COMMANDS = {
    "hint": "get a hint; ask again for a stronger one",
    "again": "start this exercise again",
    "skip": "go on to the next exercise",
    "board": "show the board again",
    "quit": "stop for now; your progress is saved",
}
_HOW_TO_ANSWER = {
    Asks.MOVE: "Type a move as two squares, like e2 e4.",
    Asks.SQUARE: "Type a square, like e4.",
    Asks.SQUARES: "Type all the squares on one line, like a1 b2 c3.",
    Asks.CHOICE: "Type the letter of your choice.",
    Asks.TEXT: "Type your answer.",
}
_LESSON_ADVICE = '\nType "hint" if you are stuck, or "help" for the other commands.'
_TEST_ADVICE = '\nYour first answer to each question counts. Type "help" for the commands.'
_ALREADY_RIGHT = "You have already answered this question."
_ALREADY_MISSED = "You have already answered this question, and missed it."


class LessonSession:
    def __init__(self, learning: CourseService, player: str) -> None:
        self._learning, self._player = learning, player

    def teach(self, standing: Standing, retake: bool = False) -> None:
        say(standing.lesson.title, "bold underline")
        try:
            if retake:
                standing = self._retake(standing)
            if standing.lesson.test and None not in standing.current:
                self._sum_up(standing.id)
                if not _wants_retake():
                    return
                standing = self._retake(standing)
            for page in standing.lesson.pages if standing.resume_at is None else ():
                self._show_page(page)
            say(_TEST_ADVICE if standing.lesson.test else _LESSON_ADVICE, "dim")
            for index in range(standing.resume_at or 0, len(standing.stars)):
                standing = self._learning.refreshed(self._player, standing)
                self._set_exercise(standing, index)
        except (KeyboardInterrupt, EOFError):
            say("\nYour progress is saved. Go on with kibitz learn.")
        else:
            self._sum_up(standing.id)

    def _retake(self, standing: Standing) -> Standing:
        self._learning.retake(self._player, standing, standing.sitting)
        standing = self._learning.refreshed(self._player, standing)
        if standing.is_retaking:
            say("Your earlier marks count until you have answered every question again.")
        return standing

    def _show_page(self, page: Page) -> None:
        say(f"\n{page.text}")
        for picture in page.pictures():
            _show_picture(picture)
            if picture.caption:
                _wait()  # Several boards at once would push the text off the screen.
                say(f"\n{picture.caption}:")
        if page.legend:
            show_legend()
        _wait()

    def _set_exercise(self, standing: Standing, index: int) -> None:
        session = ExerciseSession(self._learning, self._player, standing, index)
        session.exercise = _for_typing(session.exercise)
        say(f"\nExercise {index + 1} of {len(standing.stars)}", "bold")
        stars = _ExerciseDialogue(session).run()
        if stars:
            in_test = standing.lesson.test
            say("Right." if in_test else f"Solved: {counted(stars, 'star')}.", "bold green")
        elif stars == 0 and session.exercise.lesson:
            say(f"To go over this rule: kibitz learn {session.exercise.lesson}")

    def _sum_up(self, lesson_id: str) -> None:
        overview = self._learning.overview(self._player)
        standing = overview.standing(lesson_id)
        if standing.lesson.test:
            _show_marks(overview, standing)
        else:
            earned, possible = sum(filter(None, standing.stars)), MOST_STARS * len(standing.stars)
            say(f"\nYou have {earned} of {possible} stars in this lesson.", "bold")
        if overview.next:
            say(f"Next is {overview.next.lesson.title}. Go on with kibitz learn.")
        else:
            say("That was the whole course. Start a game with kibitz play.")


class _ExerciseDialogue:
    def __init__(self, session: ExerciseSession) -> None:
        self._session = session
        self._show(session.resume(random.getrandbits(32)))

    def run(self) -> int | None:
        """Returns the stars, or None if the exercise is skipped."""
        try:
            while self._state.stars is None and (line := _read("> ")).lower() != "skip":
                self._obey(line)
        finally:
            # Each entry is saved as it is judged, but a clock has run on since the last one.
            if self._state.scene.seconds and self._state.stars is None:
                saved = self._state.saved
                self._session.save_draft(saved.seed, saved.entries, self._seconds())
        return self._state.stars

    def _seconds(self) -> float:
        return time.monotonic() - self._began

    def _show(self, state: AttemptState) -> None:
        self._state, self._version = state, self._session.version
        self._began = time.monotonic() - state.saved.seconds
        say(self._session.exercise.text)
        if state.stars is not None:
            say(_ALREADY_RIGHT if state.stars else _ALREADY_MISSED, "bold")
            if state.remark:
                say(state.remark.text)
            return
        if state.saved.entries:
            say("You go on where you left off.", "dim")
        _show_scene(state.scene)
        say(_HOW_TO_ANSWER[state.scene.asks], "dim")

    def _obey(self, line: str) -> None:
        scene = self._state.scene
        match line.lower():
            case "help" | "?":
                say(f"{_HOW_TO_ANSWER[scene.asks]}\n")
                say_commands(_COMMANDS)
            case "board":
                _show_scene(scene)
            case "again":
                self._restart()
            case word if word:
                lettered = dict(zip(ascii_lowercase, scene.choices, strict=False))
                self._enter(lettered.get(word.rstrip(")"), line))

    def _restart(self) -> None:
        try:
            self._session.restart()
        except NotAllowedError as error:
            say(str(error))
        else:
            self._show(self._session.resume(random.getrandbits(32)))

    def _enter(self, entry: str) -> None:
        saved = self._state.saved
        self._session.refresh()
        entries = [*saved.entries, entry]
        state = self._session.submit(saved.seed, entries, self._seconds(), self._version)
        if state.is_restored or state.remark is None:
            say("This exercise has moved on in another window, so that did not count.", "bold")
            self._show(state)
            return
        self._state = state
        _show_remark(state.remark, state.scene)
        if state.remark.verdict == Verdict.ONWARD:
            _show_scene(state.scene)


def _show_marks(overview: Overview, test: Standing) -> None:
    marks = f"{test.right} of {len(test.stars)}"
    if test.is_retaking:
        say(f"\nYour earlier marks, {marks} right, count until this retake is finished.", "bold")
    else:
        say(f"\nYou got {marks} right.", "bold")
    if left := test.current.count(None):
        say(f"You have {counted(left, 'question')} still to answer: kibitz learn {test.id}")
    for name in test.to_revisit:
        say(f"Look again at {overview.standing(name).lesson.title}: kibitz learn {name}")
    if not left:
        say(f"To take the test again: kibitz learn {test.id} --retake")


def _wants_retake() -> bool:
    """Piped lines were meant as answers, so they are never taken for a yes."""
    return is_interactive() and _read("Take the test again now? [y/N] ").lower() in ("y", "yes")


def _read(prompt: str) -> str:
    line = read_line(prompt)
    if line.lower() in QUIT_WORDS:
        raise EOFError
    return line


def _wait() -> None:
    if is_interactive():
        _read("Press Enter to go on. ")


def _for_typing(exercise: Exercise) -> Exercise:
    """Whoever is told to find e4 need only type it again, so here squares are always named."""
    return exercise.model_copy(update={"ask": "name"}) if isinstance(exercise, Drill) else exercise


def _show_picture(picture: Picture) -> None:
    tokens = dict.fromkeys(picture.dots, "o") | dict.fromkeys(picture.crosses, "x")
    covered = filter(picture.board.piece_at, tokens)
    marked = {*picture.squares, *covered, *sum(picture.arrows, ())}
    show_board(picture.board, marked=marked, tokens=tokens)


def _show_scene(scene: Scene) -> None:
    _draw(scene, {*scene.squares, *sum(scene.arrows, ())})
    for line in filter(None, (scene.tally, scene.prompt)):
        say(line)
    for letter, choice in zip(ascii_lowercase, scene.choices, strict=False):
        say(f"  {letter}) {choice}")


def _show_remark(said: Remark, scene: Scene) -> None:
    marked = {*said.squares, *sum(said.arrows, ())}
    if said.board is not None:
        show_board(said.board, not scene.bottom, marked)
    elif marked or (said.verdict == Verdict.SOLVED and scene.asks == Asks.MOVE):
        _draw(scene, marked)
    say(said.text, None if said.verdict == Verdict.ONWARD else "bold")
    if said.board is not None and scene.asks == Asks.MOVE:
        say("That move is taken back.", "dim")


def _draw(scene: Scene, marked: set[int]) -> None:
    # Turning the board is all about its colours, which the prompt gives in words.
    if scene.coordinates or scene.seconds:
        stars = dict.fromkeys(scene.stars, "*")
        show_board(scene.board, not scene.bottom, marked, stars, scene.coordinates)
