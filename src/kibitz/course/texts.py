"""Gives a built-in lesson its words, which are in the catalogue so that they can be translated.

Its TOML file holds only ids, positions and tasks. The keys of its messages are made from those
ids, as locales/en/lessons/chapters.ftl describes.
"""

from typing import Any

from kibitz.coach.tactics.themes import LESSON_THEMES
from kibitz.course.view import Choice
from kibitz.messages import Message

Fields = dict[str, Any]


def with_texts(lesson_id: str, lesson: Fields) -> Fields:
    """Returns a built-in lesson's fields, with a message wherever a teacher would write text.

    A text that English lacks is left out, so the loader reports a required one as missing.
    """
    key = f"lesson-{lesson_id}"
    texts = _messages(title=key, summary=f"{key}.summary", article=f"{key}.article")
    theme = {"puzzles": LESSON_THEMES[lesson_id][0]} if lesson_id in LESSON_THEMES else {}
    return theme | lesson | texts | {
        "chapter": Message(f"chapter-{lesson['chapter']}"),
        "page": [_page(f"{key}-page-{page['id']}", page) for page in lesson["page"]],
        "exercise": [_exercise(f"{key}-{it['id']}", it) for it in lesson["exercise"]],
    }  # fmt: skip


def _page(key: str, page: Fields) -> Fields:
    return {name: value for name, value in page.items() if name != "id"} | _messages(text=key)


def _exercise(key: str, exercise: Fields) -> Fields:
    def choice(name: str) -> Choice | str:
        is_quiz = exercise["kind"] == "quiz"
        return Choice(name, Message(f"{key}.choice-{name}")) if is_quiz else name

    fields = exercise | _messages(
        text=key, hint=f"{key}.hint", done=f"{key}.done", otherwise=f"{key}.otherwise"
    )
    if "answer" in exercise:
        fields["answer"] = choice(exercise["answer"])
    if "wrong" in exercise:
        fields["wrong"] = {choice(it): Message(f"{key}.why-not-{it}") for it in exercise["wrong"]}
    return fields


def _messages(**keys: str) -> dict[str, Message]:
    """Maps each field to the message with its key, if English has that key."""
    messages = {field: Message(key) for field, key in keys.items()}
    return {field: message for field, message in messages.items() if _is_in_english(message)}


def _is_in_english(message: Message) -> bool:
    try:
        str(message)
    except KeyError:
        return False
    return True
