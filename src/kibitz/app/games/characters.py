"""The characters that the computer plays as: one for each level, and four with a habit."""

from typing import NamedTuple

from kibitz.app.errors import BadSetupError
from kibitz.messages import Message
from kibitz.rules.errors import quoted


class Character(NamedTuple):
    id: str
    """Games store it, and the browser finds the face by it."""
    level: int
    name: Message
    description: Message
    style: str | None = None
    """The engine's name for its habit."""
    lesson: str | None = None
    """The lesson that teaches how to meet its habit."""


LADDER = (
    Character("chick", 1, Message("character-chick"), Message("character-chick-plays")),
    Character("rabbit", 2, Message("character-rabbit"), Message("character-rabbit-plays")),
    Character("frog", 3, Message("character-frog"), Message("character-frog-plays")),
    Character("hedgehog", 4, Message("character-hedgehog"), Message("character-hedgehog-plays")),
    Character("penguin", 5, Message("character-penguin"), Message("character-penguin-plays")),
    Character("panda", 6, Message("character-panda"), Message("character-panda-plays")),
    Character("fox", 7, Message("character-fox"), Message("character-fox-plays")),
    Character("owl", 8, Message("character-owl"), Message("character-owl-plays")),
    Character("tiger", 9, Message("character-tiger"), Message("character-tiger-plays")),
    Character("dragon", 10, Message("character-dragon"), Message("character-dragon-plays")),
)
WITH_HABITS = (
    Character("cat", 3, Message("character-cat"), Message("character-cat-plays"),
              "queen-raider", "early-queen"),
    Character("ram", 4, Message("character-ram"), Message("character-ram-plays"),
              "f7-attacker", "attack-on-f7"),
    Character("hamster", 4, Message("character-hamster"), Message("character-hamster-plays"),
              "pawn-grabber", "development"),
    Character("raccoon", 5, Message("character-raccoon"), Message("character-raccoon-plays"),
              "trader", "trading"),
)  # fmt: skip
CHARACTERS = {character.id: character for character in (*LADDER, *WITH_HABITS)}

FIRST_RELEASE_NAMES = (
    Message("first-release-level-1"),
    Message("first-release-level-2"),
    Message("first-release-level-3"),
    Message("first-release-level-4"),
    Message("first-release-level-5"),
    Message("first-release-level-6"),
    Message("first-release-level-7"),
    Message("first-release-level-8"),
    Message("first-release-level-9"),
    Message("first-release-level-10"),
)
"""The first release's levels played differently, so their games keep the names that they had."""


def at_level(level: int) -> Character:
    return LADDER[level - 1]


def find_character(text: str) -> Character:
    """Returns the character with this id or English name. Raises BadSetupError."""
    for character in CHARACTERS.values():
        if text.casefold() in (character.id, str(character.name).casefold()):
            return character
    names = tuple(str(character.name) for character in CHARACTERS.values())
    raise BadSetupError(Message("character-unknown", name=quoted(text), names=names))
