"""Builds the responses of the course's routes, with their text in the request's language."""

from collections.abc import Iterable

from kibitz.app.attempts import AttemptState, ExerciseSession
from kibitz.app.learning import CourseOverview, LessonStatus
from kibitz.board import Board
from kibitz.course import chapters, placement
from kibitz.course.feedback import Feedback
from kibitz.course.lesson import Lesson, Page, Picture
from kibitz.course.view import AnswerType, ExerciseView
from kibitz.messages import Message, translate
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.piece import Piece
from kibitz.rules.squares import square_name
from kibitz.server.course import schemas
from kibitz.server.presenters import piece_name, present_frame, present_legal_move, side_name


def course(overview: CourseOverview, *, with_problems: bool) -> schemas.Course:
    cards = {lesson_id: present_card(status) for lesson_id, status in overview.statuses.items()}
    return schemas.Course(
        lessons=list(cards.values()),
        next=cards[overview.next.id] if overview.next else None,
        practice=[
            schemas.PracticeLesson(lesson=cards[lesson_id], illegal_moves=count)
            for lesson_id, count in overview.practice.items()
        ],
        placement=present_card(overview.placement),
        offers_placement=overview.offers_placement,
        problems=list(map(translate, overview.problems)) if with_problems else [],
    )


def lesson_text(lesson_id: str, lesson: Lesson) -> schemas.LessonText:
    return schemas.LessonText(
        id=lesson_id,
        title=translate(lesson.title),
        chapter=translate(lesson.chapter),
        article=_text(lesson.article),
        pages=[_page(page) for page in lesson.pages],
    )


def lesson(overview: CourseOverview, lesson_id: str) -> schemas.Lesson:
    status, following = overview.status(lesson_id), overview.following(lesson_id)
    return schemas.Lesson(
        **dict(present_card(status)) | dict(lesson_text(lesson_id, status.lesson)),
        placement=_placement(overview) if status is overview.placement else None,
        retake_count=status.retake_count,
        following=present_card(following) if following else None,
        puzzles=status.lesson.puzzles,
        to_revisit=[present_card(overview.status(other)) for other in status.to_revisit],
    )


def attempt(
    overview: CourseOverview, session: ExerciseSession, state: AttemptState
) -> schemas.Attempt:
    taught_in = session.exercise.lesson if state.stars == 0 else None
    return schemas.Attempt(
        version=session.version,
        seed=state.saved.seed,
        entries=state.saved.entries,
        marked=state.saved.marked,
        seconds=state.saved.seconds,
        restored=state.is_restored,
        text=translate(session.exercise.text),
        view=_view(state.view),
        feedback=_feedback(state.feedback) if state.feedback else None,
        stars=state.stars,
        taught_in=present_card(overview.status(taught_in)) if taught_in else None,
    )


def _placement(overview: CourseOverview) -> schemas.Placement:
    return schemas.Placement(
        has_ended=placement.has_ended(overview.placement.current_stars),
        known_chapters=list(map(translate, overview.known_chapters)),
    )


def present_card(status: LessonStatus) -> schemas.LessonCard:
    lesson, resume_at = status.lesson, status.resume_at
    return schemas.LessonCard(
        id=status.id,
        title=translate(lesson.title),
        summary=translate(lesson.summary),
        chapter=translate(lesson.chapter),
        chapter_id=lesson.chapter_id,
        course=lesson.course,
        course_title=translate(chapters.TITLES[lesson.course]),
        test=lesson.test,
        picture=_page_picture(lesson.cover()),
        stars=status.stars,
        retake=status.current_stars if status.is_retaking else None,
        known=status.is_known,
        revisit_count=len(status.to_revisit),
        resume_at=None if resume_at is None else resume_at + 1,
    )


def _view(view: ExerciseView) -> schemas.ExerciseView:
    board = view.board
    picture = _picture(board, view.squares, view.arrows)
    if view.answer_type == AnswerType.CHOICE:
        picture.check = None  # Where the question is whether it is check, the glow would answer it.
    moves = board.legal_moves if view.answer_type == AnswerType.MOVE else ()
    movable = (move for move in moves if move.from_square not in view.fixed)
    return schemas.ExerciseView(
        **dict(picture),
        answer_type=view.answer_type,
        bottom=side_name(view.bottom),
        prompt=_text(view.prompt),
        prompt_is_alt_text=view.prompt_is_alt_text,
        tally=_text(view.tally),
        choices=[schemas.Choice(id=it.id, label=translate(it.label)) for it in view.choices],
        stars=_square_names(view.stars),
        legal=[present_legal_move(board, move) for move in movable],
        piece=_piece(view.piece),
        coordinates=view.coordinates,
        turned=view.turned,
        seconds=view.seconds,
    )


def _piece(piece: Piece | None) -> schemas.PieceToPlace | None:
    if piece and (name := piece_name(piece.piece_type)):
        return schemas.PieceToPlace(side=side_name(piece.color), name=name)
    return None


def _feedback(feedback: Feedback) -> schemas.Feedback:
    return schemas.Feedback(
        kind=feedback.kind,
        text=translate(feedback.message),
        squares=_square_names(feedback.squares),
        arrows=_arrow_names(feedback.arrows),
        shown=None if feedback.board is None else _picture(feedback.board),
        proof=[_picture(board) for board in feedback.proof],
    )


def _page(page: Page) -> schemas.Page:
    pictures = [_page_picture(picture) for picture in page.pictures()]
    return schemas.Page(
        text=translate(page.text),
        legend=page.legend,
        bottom=page.side,
        after_exercise=page.after_exercise or 0,
        pictures=pictures,
    )


def _page_picture(picture: Picture) -> schemas.PagePicture:
    return schemas.PagePicture(
        **dict(_picture(picture.board, picture.squares, picture.arrows)),
        caption=_text(picture.caption),
        dots=_square_names(picture.dots),
        crosses=_square_names(picture.crosses),
    )


def _picture(
    board: Board, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = ()
) -> schemas.Picture:
    last = board.peek() if board.move_stack else None
    return schemas.Picture(
        **dict(present_frame(board)),
        last_move=_square_names((last.from_square, last.to_square) if last else ()),
        squares=_square_names(squares),
        arrows=_arrow_names(arrows),
    )


def _text(message: Message | None) -> str | None:
    return translate(message) if message else None


def _square_names(squares: Iterable[Square]) -> list[str]:
    return [square_name(square) for square in squares]


def _arrow_names(arrows: Iterable[Arrow]) -> list[tuple[str, str]]:
    return [(square_name(tail), square_name(head)) for tail, head in arrows]
