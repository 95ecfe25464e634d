"""Turns the course's values into the JSON of `schemas`."""

from collections.abc import Iterable

from kibitz.app.attempts import AttemptState, ExerciseSession
from kibitz.app.explanation_json import Json
from kibitz.app.learning import Overview, Standing
from kibitz.board import Board
from kibitz.course.lesson import Lesson, Page, Picture
from kibitz.course.scene import Asks, Remark, Scene
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.piece import COLOR_NAMES, piece_name
from kibitz.rules.squares import square_name
from kibitz.server.presenters import frame, legal_move


def course(overview: Overview) -> Json:
    return {
        "lessons": [card(standing) for standing in overview.standings.values()],
        "next": overview.next and card(overview.next),
        "practice": [
            {"lesson": card(overview.standing(lesson_id)), "slips": times}
            for lesson_id, times in overview.practice.items()
        ],
    }


def card(standing: Standing) -> Json:
    lesson, resume_at = standing.lesson, standing.resume_at
    return lesson.model_dump(include={"title", "summary", "chapter", "test"}) | {
        "id": standing.id,
        "picture": _page_picture(lesson.cover()),
        "stars": standing.stars,
        "retake": standing.current if standing.is_retaking else None,
        "revisits": len(standing.to_revisit),
        "resume_at": None if resume_at is None else resume_at + 1,
    }


def teaching(lesson_id: str, lesson: Lesson) -> Json:
    pages = [_page(page) for page in lesson.pages]
    heading = lesson.model_dump(include={"title", "chapter", "article"})
    return heading | {"id": lesson_id, "pages": pages}


def lesson(overview: Overview, standing: Standing) -> Json:
    following = overview.following(standing.id)
    onward = {
        "sitting": standing.sitting,
        "following": following and card(following),
        "to_revisit": [card(overview.standing(name)) for name in standing.to_revisit],
    }
    return card(standing) | teaching(standing.id, standing.lesson) | onward


def attempt(overview: Overview, session: ExerciseSession, state: AttemptState) -> Json:
    taught_in = session.exercise.lesson if state.stars == 0 else None
    return state.saved._asdict() | {
        "version": session.version,
        "restored": state.is_restored,
        "text": session.exercise.text,
        "scene": scene(state.scene),
        "remark": state.remark and remark(state.remark),
        "stars": state.stars,
        "taught_in": taught_in and card(overview.standing(taught_in)),
    }


def scene(scene: Scene) -> Json:
    board, piece = scene.board, scene.piece
    moves = list(board.legal_moves) if scene.asks == Asks.MOVE else []
    # Where the question is whether it is check, the glow would give the answer away.
    hidden = {"check": None} if scene.asks == Asks.CHOICE else {}
    return _picture(board, scene.squares, scene.arrows) | hidden | {
        "asks": scene.asks,
        "bottom": COLOR_NAMES[scene.bottom],
        "prompt": scene.prompt,
        "tally": scene.tally,
        "choices": scene.choices,
        "stars": _names(scene.stars),
        "legal": [
            legal_move(board, move)
            for move in moves
            if move.from_square not in scene.fixed
        ],
        "piece": piece and {"side": COLOR_NAMES[piece.color], "name": piece_name(piece.piece_type)},
        "coordinates": scene.coordinates,
        "prompt_is_seen": scene.prompt_is_seen,
        "turned": scene.turned,
        "seconds": scene.seconds,
    }  # fmt: skip


def remark(said: Remark) -> Json:
    return _marks(said.squares, said.arrows) | {
        "verdict": said.verdict,
        "text": said.text,
        "shown": said.board and _picture(said.board),
    }


def _page(page: Page) -> Json:
    pictures = [_page_picture(picture) for picture in page.pictures()]
    return {"text": page.text, "legend": page.legend, "pictures": pictures}


def _page_picture(picture: Picture) -> Json:
    drawn = _picture(picture.board, picture.squares, picture.arrows)
    tokens = {"dots": _names(picture.dots), "crosses": _names(picture.crosses)}
    return drawn | tokens | {"caption": picture.caption}


def _picture(board: Board, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = ()) -> Json:
    last = [at for move in board.move_stack[-1:] for at in (move.from_square, move.to_square)]
    return _marks(squares, arrows) | frame(board) | {"last_move": _names(last)}


def _marks(squares: Iterable[Square], arrows: Iterable[Arrow]) -> Json:
    return {"squares": _names(squares), "arrows": [_names(ends) for ends in arrows]}


def _names(squares: Iterable[Square]) -> list[str]:
    return [square_name(square) for square in squares]
