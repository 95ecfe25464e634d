"""Recognises the files that `play`, `review` and `diagram` wrote, and that nobody added to since.

Only the content counts, so a script works in any folder and with any data folder.
"""

import hashlib
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kibitz import pgn
from kibitz.cli.first_release_comments import REVIEW_COMMENT
from kibitz.pgn.annotations import without_commands
from kibitz.reasons.endings import EndingKind, summarize
from kibitz.rules.piece import COLORS

if TYPE_CHECKING:
    from kibitz.app.games.service import Game
    from kibitz.app.services import Services

CHECKSUM_TAG = "KibitzChecksum"

_CHECKSUM_LINE = re.compile(rf'^\[{CHECKSUM_TAG} "(\w*)"\]\n', re.MULTILINE)
_HEAD_CHARACTERS = 20_000
_PLAY_TAGS = {"Event": "Casual game", "Site": "Kibitz", "Round": "-"}
_OTHER_PLAY_TAGS = {
    "Date", "White", "Black", "Result", "Termination", "FEN", "SetUp", "Variant",
    "TimeControl", "WhiteTimeControl", "BlackTimeControl",
}  # fmt: skip
_CLOCK = re.compile(r"\[%clk [\d:.]+\]")
_VERDICT_GLYPHS = {pgn.NAG_DUBIOUS_MOVE, pgn.NAG_MISTAKE, pgn.NAG_BLUNDER}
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
    """The names that `play` gives to players: the owner's, the levels', and those in this game."""
    from kibitz.app.games import labels
    from kibitz.engine.levels import LEVELS

    return {
        "?",
        *services.players.names([services.players.owner]).values(),
        *(str(labels.level_name(number + 1)) for number in range(len(LEVELS))),
        *(labels.pgn_name(game.row, side) for side in COLORS if game),
    }


def is_played_game(path: Path, names: set[str | None], has_engine: bool = False) -> bool:
    """Whether the file is one game as `play` writes it, or as `review` then annotates it.

    A download from the browser app looks the same, so the players must be among `names`,
    but for an engine, which names itself.
    """
    text = _text(path, '[Site "Kibitz"]')
    games = _games(text)
    game = next(games, None)
    if game is None or next(games, None) or not _PLAY_TAGS.items() <= dict(game.headers).items():
        return False
    if len({game.headers["White"], game.headers["Black"]} - names) > has_engine:
        return False
    from kibitz.app.games.records import source_of

    # The first release wrote no checksum, so its file must hold nothing but what it wrote.
    is_unedited = source_of(game) is not None or _is_bare(game)
    return is_review(path) or (is_unedited and _is_written_as([game], text))


def with_checksum(reviewed: str) -> str:
    """A review keeps its games' own notes, so only a checksum tells those from later ones."""
    tags, rest = reviewed.split("\n\n", 1)
    return f'{tags}\n[{CHECKSUM_TAG} "{_checksum(reviewed)}"]\n\n{rest}'


def is_review(path: Path, sources: Callable[[], Iterable[pgn.Game]] = list) -> bool:
    """`sources` gives the games that are about to be reviewed, whose notes will not be lost."""
    text = _text(path, "Kibitz")
    if found := _CHECKSUM_LINE.search(text):
        return found[1] == _checksum(text[: found.start()] + text[found.end() :])
    # The first release wrote no checksum, so each of its notes must be accounted for.
    games = []
    for game in _games(text):
        if "Kibitz" not in game.headers.get("Annotator", ""):
            return False
        games.append(game)
    if not (games and _is_written_as(games, text)):
        return False
    notes = _foreign_notes(games)
    return not notes or notes <= _foreign_notes(sources())


def _text(path: Path, *signs: str) -> str:
    """Empty unless one of the signs is near its start, so that a large collection is not read."""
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


def _is_written_as(games: list[pgn.Game], text: str) -> bool:
    """Whether the text holds nothing that the reader passed over."""
    if any(game.errors for game in games):
        return False
    return "\n".join(map(str, games)).split() == text.split()


def _is_bare(game: pgn.Game) -> bool:
    """Whether it has only the tags, the clock times and the closing words that `play` gives it."""
    return set(game.headers) <= {*_PLAY_TAGS, *_OTHER_PLAY_TAGS} and all(
        len(node.variations) < 2
        and not node.nags
        and " ".join(_CLOCK.sub("", node.comment).split()) in {"", *_endings()}
        for node in [game, *game.mainline()]
    )


def _foreign_notes(games: Iterable[pgn.Game]) -> set[object]:
    """The comments, glyphs and variations that a review would not have added."""
    notes: set[object] = set()
    for game in games:
        # A review's variations begin at a mistake, or later where the game followed them.
        todo: list[tuple[pgn.GameNode, bool]] = [(game, False)]
        while todo:
            node, is_judged = todo.pop()
            comments = [*node.comments, *getattr(node, "starting_comments", ())]
            said = (" ".join(without_commands(comment).split()) for comment in comments)
            notes.update(words for words in said if words and not _own_words().fullmatch(words))
            notes.update((node.ply(), glyph) for glyph in node.nags - _VERDICT_GLYPHS)
            is_judged |= any(child.nags & _VERDICT_GLYPHS for child in node.variations[:1])
            if not is_judged:
                notes.update((node.ply(), child.move) for child in node.variations[1:])
            todo += [(child, is_judged) for child in node.variations]
    return notes


@cache
def _endings() -> set[str]:
    return {f"{summarize(kind, winner)}." for kind in EndingKind for winner in COLORS}


@cache
def _own_words() -> re.Pattern[str]:
    """Matches a review's sentence, or the closing words of a game that was played here."""
    endings = "|".join(map(re.escape, _endings()))
    return re.compile(f"{REVIEW_COMMENT.pattern}|{endings}")
