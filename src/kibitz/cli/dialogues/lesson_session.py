"""Runs a lesson in the terminal: shows its pages, then sets its exercises one by one."""

import random
import time
from itertools import pairwise
from string import ascii_lowercase

from kibitz.app.attempts import AttemptState, ExerciseSession
from kibitz.app.errors import NotAllowedError
from kibitz.app.learning import CourseOverview, CourseService, LessonStatus
from kibitz.cli.board import show_board, show_legend
from kibitz.cli.keyboard import QUIT_WORDS, confirm, is_interactive, read_line
from kibitz.cli.output import say, say_commands
from kibitz.course.attempt import MOST_STARS
from kibitz.course.exercise import Exercise
from kibitz.course.feedback import Feedback, FeedbackKind
from kibitz.course.kinds.square_drill import SquareDrill
from kibitz.course.lesson import Page, Picture
from kibitz.course.placement import PLACEMENT_ID, has_ended
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, San, translate
from kibitz.play.small_games.rules import SMALL_GAMES

_COMMANDS = {
    "hint": Message("learn-command-hint"),
    "again": Message("learn-command-again"),
    "skip": Message("learn-command-skip"),
    "board": Message("learn-command-board"),
    "quit": Message("learn-command-quit"),
}
_HOW_TO_ANSWER = {
    AnswerType.MOVE: Message("learn-type-move"),
    AnswerType.SQUARE: Message("learn-type-square"),
    AnswerType.SQUARES: Message("learn-type-squares"),
    AnswerType.CHOICE: Message("learn-type-choice"),
    AnswerType.TEXT: Message("learn-type-text"),
}


class LessonSession:
    def __init__(self, learning: CourseService, player: str) -> None:
        self._learning, self._player = learning, player

    def run(self, status: LessonStatus, retake: bool = False) -> None:
        """Goes through a lesson from where it was left, until its end or until the player quits."""
        lesson = status.lesson
        say(lesson.title, "bold underline")
        try:
            if retake:
                status = self._start_retake(status)
            if _has_ended(status):
                self._show_summary(status.id)
                if not _wants_retake():
                    return
                status = self._start_retake(status)
            if status.resume_at is None:
                for page in lesson.pages_before(0):
                    _show_page(page)
            advice = Message("learn-test-advice") if lesson.test else Message("learn-lesson-advice")
            _say_apart(advice, "dim")
            self._run_exercises(status)
        except (KeyboardInterrupt, EOFError):
            _say_apart(Message("learn-stopped"))
        else:
            self._show_summary(status.id)

    def _run_exercises(self, status: LessonStatus) -> None:
        lesson = status.lesson
        for index in range(status.resume_at or 0, len(lesson.exercises)):
            status = self._learning.refreshed(self._player, status)
            if lesson.builtin_id == PLACEMENT_ID and _has_ended(status):
                return
            for page in lesson.pages_before(index) if index else ():
                _show_page(page)
            self._run_exercise(status, index)

    def _start_retake(self, status: LessonStatus) -> LessonStatus:
        self._learning.retake(self._player, status, status.retake_count)
        status = self._learning.refreshed(self._player, status)
        if status.is_retaking and status.lesson.builtin_id != PLACEMENT_ID:
            say(Message("learn-retake-begun"))
        return status

    def _run_exercise(self, status: LessonStatus, index: int) -> None:
        session = ExerciseSession(self._learning, self._player, status, index)
        session.exercise = _for_typing(session.exercise)
        total = len(status.lesson.exercises)
        _say_apart(Message("learn-exercise-heading", number=index + 1, total=total), "bold")
        stars = _ExerciseDialogue(session).run()
        if stars and status.lesson.test:
            say(Message("learn-correct"), "bold green")
        elif stars:
            say(Message("learn-solved", stars=stars), "bold green")
        elif stars == 0 and session.exercise.lesson:
            say(Message("learn-go-over-rule", id=session.exercise.lesson))

    def _show_summary(self, lesson_id: str) -> None:
        overview = self._learning.overview(self._player)
        status = overview.status(lesson_id)
        if status is overview.placement:
            _show_placement(overview)
        elif status.lesson.test:
            _show_marks(overview, status)
        else:
            earned, possible = sum(filter(None, status.stars)), MOST_STARS * len(status.stars)
            _say_apart(Message("learn-lesson-stars", earned=earned, possible=possible), "bold")
        if theme := status.lesson.puzzles:
            say(Message("learn-puzzles", theme=theme))
        for game in SMALL_GAMES.values():
            if lesson_id in game.lessons:
                say(Message("small-offer", title=game.title, id=game.id))
        if overview.next:
            say(Message("learn-next-lesson", title=overview.next.lesson.title))
        else:
            say(Message("learn-course-over"))


class _ExerciseDialogue:
    """Reads the player's answers and commands for one exercise."""

    def __init__(self, session: ExerciseSession) -> None:
        self._session = session
        self._start_from(session.resume(random.getrandbits(32)))

    def run(self) -> int | None:
        """Returns the stars, or None if the exercise is skipped."""
        try:
            while self._state.stars is None and (line := _read("> ")).lower() != "skip":
                self._handle(line)
        finally:
            # Each entry is saved as it is judged, but a drill's clock has run on since the last.
            if self._state.view.seconds and self._state.stars is None:
                saved = self._state.saved
                self._session.save_draft(saved.seed, saved.entries, self._seconds())
        return self._state.stars

    def _seconds(self) -> float:
        return time.monotonic() - self._began

    def _start_from(self, state: AttemptState) -> None:
        """Takes over a new or a stored attempt, and shows it."""
        self._state, self._version = state, self._session.version
        self._began = time.monotonic() - state.saved.seconds
        say(self._session.exercise.text)
        if state.stars is not None:
            correct, missed = Message("learn-already-correct"), Message("learn-already-missed")
            say(correct if state.stars else missed, "bold")
            if state.feedback:
                say(state.feedback.message)
            return
        if state.saved.entries:
            say(Message("learn-resumed"), "dim")
        _show_view(state.view)
        say(_HOW_TO_ANSWER[state.view.answer_type], "dim")

    def _handle(self, line: str) -> None:
        view = self._state.view
        match line.lower():
            case "help" | "?":
                say(_HOW_TO_ANSWER[view.answer_type])
                say()
                say_commands(_COMMANDS)
            case "board":
                _show_view(view)
            case "again":
                self._restart()
            case word if word:
                self._submit(_choice_id(line, view) or line)

    def _restart(self) -> None:
        try:
            self._session.restart()
        except NotAllowedError as error:
            say(error.message)
        else:
            self._start_from(self._session.resume(random.getrandbits(32)))

    def _submit(self, entry: str) -> None:
        saved = self._state.saved
        self._session.refresh()
        entries = [*saved.entries, entry]
        state = self._session.submit(saved.seed, entries, self._seconds(), self._version)
        if state.is_restored or state.feedback is None:
            say(Message("learn-changed-elsewhere"), "bold")
            self._start_from(state)
            return
        self._state = state
        _show_feedback(state.feedback, state.view)
        if state.feedback.kind == FeedbackKind.ONWARD:
            _show_view(state.view)


def _choice_id(line: str, view: ExerciseView) -> str | None:
    """Returns the id of the choice whose letter or label was typed."""
    by_letter = dict(zip(ascii_lowercase, view.choices, strict=False))
    by_label = {translate(choice.label).casefold(): choice for choice in view.choices}
    choice = by_letter.get(line.lower().rstrip(")")) or by_label.get(line.casefold())
    return choice.id if choice else None


def _show_marks(overview: CourseOverview, test: LessonStatus) -> None:
    correct, total = test.correct, len(test.stars)
    if test.is_retaking:
        _say_apart(Message("learn-earlier-marks", correct=correct, total=total), "bold")
    else:
        _say_apart(Message("learn-marks", correct=correct, total=total), "bold")
    if left := test.current_stars.count(None):
        say(Message("learn-questions-left", count=left, id=test.id))
    for status in map(overview.status, test.to_revisit):
        say(Message("learn-look-again", title=status.lesson.title, id=status.id))
    if not left:
        say(Message("learn-how-to-retake", id=test.id))


def _has_ended(status: LessonStatus) -> bool:
    """Tells whether a test has no more questions to ask."""
    if status.lesson.builtin_id == PLACEMENT_ID:
        return has_ended(status.current_stars)
    return status.lesson.test and None not in status.current_stars


def _show_placement(overview: CourseOverview) -> None:
    known = overview.known_chapters
    _say_apart(Message("placement-known") if known else Message("placement-nothing-known"), "bold")
    for title in known:
        say(f"  {translate(title)}")
    say(Message("learn-how-to-retake", id=overview.placement.id))


def _wants_retake() -> bool:
    """Asks only at a keyboard. Piped lines were meant as answers, and are never taken for a yes."""
    return is_interactive() and confirm(Message("learn-ask-retake"))


def _read(prompt: str) -> str:
    """Reads a line. Raises EOFError if the player quits."""
    line = read_line(prompt)
    if line.lower() in QUIT_WORDS:
        raise EOFError
    return line


def _wait_for_enter() -> None:
    if is_interactive():
        _read(f"{translate(Message('learn-press-enter'))} ")


def _say_apart(message: Message, style: str | None = None) -> None:
    """Prints a message after an empty line."""
    say()
    say(message, style)


def _for_typing(exercise: Exercise) -> Exercise:
    """Turns a drill of finding squares into one of naming them, since typing "e4" finds nothing."""
    is_drill = isinstance(exercise, SquareDrill)
    return exercise.model_copy(update={"ask": "name"}) if is_drill else exercise


def _show_page(page: Page) -> None:
    say()
    say(page.text)
    for picture in page.pictures():
        _show_picture(picture, is_flipped=page.side == "black")
        if picture.caption:
            _wait_for_enter()  # Several boards at once would push the text off the screen.
            _say_apart(Message("learn-next-move", move=picture.caption))
    if page.legend:
        show_legend()
    _wait_for_enter()


def _show_picture(picture: Picture, *, is_flipped: bool) -> None:
    tokens = dict.fromkeys(picture.dots, "o") | dict.fromkeys(picture.crosses, "x")
    covered = filter(picture.board.piece_at, tokens)
    marked = {*picture.squares, *covered, *sum(picture.arrows, ())}
    show_board(picture.board, is_flipped, marked, tokens)


def _show_view(view: ExerciseView) -> None:
    _show_position(view, {*view.squares, *sum(view.arrows, ())})
    for line in filter(None, (view.tally, view.prompt)):
        say(line)
    for letter, choice in zip(ascii_lowercase, view.choices, strict=False):
        say(f"  {letter}) {translate(choice.label)}")


def _show_feedback(feedback: Feedback, view: ExerciseView) -> None:
    marked = {*feedback.squares, *sum(feedback.arrows, ())}
    if feedback.board is not None:
        show_board(feedback.board, not view.bottom, marked)
    elif marked or (feedback.kind == FeedbackKind.SOLVED and view.answer_type == AnswerType.MOVE):
        _show_position(view, marked)
    say(feedback.message, None if feedback.kind == FeedbackKind.ONWARD else "bold")
    if feedback.board is not None and feedback.proof:
        steps = pairwise([feedback.board, *feedback.proof])
        moves = tuple(San(board.san(later.peek())) for board, later in steps)
        say(Message("learn-refutation", moves=moves))
    if feedback.board is not None and view.answer_type == AnswerType.MOVE:
        say(Message("learn-taken-back"), "dim")


def _show_position(view: ExerciseView, marked: set[int]) -> None:
    # The exercise of turning the board is about its colours, which its prompt gives in words.
    if view.coordinates or view.seconds:
        stars = dict.fromkeys(view.stars, "*")
        show_board(view.board, not view.bottom, marked, stars, view.coordinates)
