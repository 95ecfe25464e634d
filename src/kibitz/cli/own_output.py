"""Recognises the files that `play`, `review` and `diagram` wrote, and that nobody added to since.

Only the content counts, so a script works in any folder and with any data folder.
"""

import hashlib
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kibitz import pgn
from kibitz.rules.piece import COLORS

if TYPE_CHECKING:
    from kibitz.app.games.service import Game
    from kibitz.app.services import Services

CHECKSUM_TAG = "KibitzChecksum"

_CHECKSUM_LINE = re.compile(rf'^\[{CHECKSUM_TAG} "(\w*)"\]\n', re.MULTILINE)
_HEAD_CHARACTERS = 20_000
_TEXT_DIAGRAM = re.compile(r"(?: [1-8] (?:[ (][.a-zA-Z][ )]){8}\n){8}    [a-h](?:  [a-h]){7}\n")
_SVG_DIAGRAM = re.compile(
    r"<svg [^>]*><title>Chess position [\w/ -]+</title><desc>Pieces by [^<]*</desc>"
    r"<defs>.*</defs>(?:<rect [^>]*/>){64,67}<g [^>]*>(?:<text [^>]*>\w</text>){16}</g>"
    r'(?:<use xlink:href="#kibitz-[^>]*/>)*'
    r'(?:<(?:circle|path) transform="translate[^>]*/>)*</svg>\n'
)


def is_diagram(path: Path) -> bool:
    text = _text(path, "<title>Chess position ", " 8 ")
    return bool(_TEXT_DIAGRAM.fullmatch(text) or _SVG_DIAGRAM.fullmatch(text))


def usual_names(services: "Services", game: "Game | None") -> set[str | None]:
    """Returns the names that `play` gives players: the owner's, the levels' and this game's."""
    from kibitz.app.games import labels
    from kibitz.app.games.characters import CHARACTERS, LADDER

    return {
        "?",
        *services.players.names([services.players.owner]).values(),
        *(str(labels.character_name(character)) for character in CHARACTERS.values()),
        *(str(labels.first_release_name(character.level)) for character in LADDER),
        *(labels.pgn_name(game.row, side) for side in COLORS if game),
    }


def is_played_game(path: Path, names: set[str | None], has_engine: bool = False) -> bool:
    """Returns whether the file is one game as `play` writes it, or as `review` annotates it.

    A download from the browser app looks the same, so the players must be among `names`, but for an
    engine, which names itself.
    """
    from kibitz.app.games.records import source_of

    text = _text(path, '[Site "Kibitz"]')
    games = _games(text)
    game = next(games, None)
    if game is None or next(games, None) or game.headers["Site"] != "Kibitz":
        return False
    if len({game.headers["White"], game.headers["Black"]} - names) > has_engine:
        return False
    # The reader passes over some text, such as a title, which the game's own checksum would miss.
    holds_only_the_game = not game.errors and str(game).split() == text.split()
    return is_review(path) or (holds_only_the_game and source_of(game) is not None)


def with_checksum(reviewed: str) -> str:
    """Adds a checksum tag, by which a review's own notes are told from any added later."""
    tags, rest = reviewed.split("\n\n", 1)
    return f'{tags}\n[{CHECKSUM_TAG} "{_checksum(reviewed)}"]\n\n{rest}'


def is_review(path: Path) -> bool:
    """Returns whether the file is an annotated review that still matches its checksum."""
    text = _text(path, CHECKSUM_TAG)
    found = _CHECKSUM_LINE.search(text)
    return found is not None and found[1] == _checksum(text[: found.start()] + text[found.end() :])


def _text(path: Path, *signs: str) -> str:
    """Reads the file only if a sign is near its start, so that a large collection is not read."""
    try:
        with path.open(encoding="utf-8") as file:
            head = file.read(_HEAD_CHARACTERS)
            return head + file.read() if any(sign in head for sign in signs) else ""
    except (UnicodeDecodeError, PermissionError):
        return ""


def _games(text: str) -> Iterator[pgn.Game]:
    try:
        yield from pgn.read_games(io.StringIO(text))
    except pgn.UnreadableFileError:
        return


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
