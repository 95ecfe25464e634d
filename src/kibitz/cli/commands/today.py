"""`kibitz today` prints the owner's plan for the day, with the command for each step."""

import shlex
from typing import TYPE_CHECKING

from kibitz.cli.files import open_services
from kibitz.cli.output import say
from kibitz.messages import Message, translate

if TYPE_CHECKING:
    from kibitz.app.today.items import Step


def today() -> None:
    with open_services() as services:
        steps = services.today.plan(services.players.owner)
    if steps is None:
        say(Message("cli-epilog"))
        return
    planned = [step for step in steps if not step.item.extra]
    is_done = all(step.is_done for step in planned)
    say(Message("plan-all-done") if is_done else Message("plan-heading"), "bold")
    for index, step in enumerate(steps):
        if index == len(planned):
            say()
            say(Message("plan-extras"), "bold")
        _print_step(step)


def _print_step(step: "Step") -> None:
    title = step.title
    if step.total > 1 and not step.is_done:
        title = Message("plan-counted", title=title, done=step.done, total=step.total)
    say(f"[{'x' if step.is_done else ' '}] {translate(title)}")
    if not step.is_done:
        say(f"    {translate(step.reason)}", "dim")
        say(f"    {_command(step)}", wrap=False)


def _command(step: "Step") -> str:
    from kibitz.app.today import items

    match step.item:
        case items.MistakesItem():
            return "kibitz puzzles --theme mine"
        case items.LessonItem(lesson_id):
            return f"kibitz learn {shlex.quote(lesson_id)}"
        case items.PuzzlesItem(theme):
            return f"kibitz puzzles --theme {theme}" if theme else "kibitz puzzles"
        case items.ReviewItem(game_id):
            return f"kibitz review --game {game_id}"
    if step.game:
        return f"kibitz play --game {step.game.id}"
    return f"kibitz play --opponent {step.character.name}" if step.character else "kibitz play"
