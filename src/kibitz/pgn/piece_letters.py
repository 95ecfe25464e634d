"""The letters by which languages name the pieces, and their translation into English ones."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from kibitz.rules.move_syntax import normalize_move

_CYRILLIC = re.compile("[\u0400-\u04ff]")
_KA, _EF, _EL = "\u041a", "\u0424", "\u041b"
_PATH = "[a-h]?[1-8]?[-x>]{0,2}[a-h][1-8]x?"
# A pawn's capture may be written as its two files alone.
_MOVE = re.compile(
    rf"(?P<body>[^\W\d_]{{0,2}}?{_PATH}|[a-h]x?[a-h]x?)(?:[=/(]?(?P<promotion>[^\W\d_])\)?)?",
    re.IGNORECASE,
)
_NEIGHBORS = "|".join(f"{left}{right}|{right}{left}" for left, right in pairwise("abcdefgh"))
# A move in lower case that cannot be a pawn's, as nf3 or bb5. Not bxg5, which may be a slip.
_LOWER_CASE_PIECE = re.compile(
    rf"(?![a-hx])[^\W\d_]{_PATH}|(?!{_NEIGHBORS})[a-h]{{2}}[1-8]|[a-h](?=[a-h]x?[a-h]){_PATH}"
    "|[a-h][a-h][1-8][-x][a-h][1-8]"
)
_PAWN_MOVE = re.compile(
    r"x?[a-h][1-8]x?|[a-h][1-8][-x>]{0,2}[a-h][1-8]x?|([a-h])[-x]?(?!\1)[a-h][1-8]?x?"
)


class Alphabet(NamedTuple):
    """One language's piece letters, each with the English letter for the same piece."""

    letters: dict[str, str]
    is_cyrillic: bool = False
    has_lower_case: bool = False
    """Whether a lower-case letter may name a piece. Then bxc6 can mean two moves, as BXC6 does."""

    def spellings(self, word: str) -> list[str]:
        """Returns what a word may mean in English letters. It is empty for a foreign letter."""
        move = _MOVE.fullmatch(normalize_move(word))
        if move is None:
            return [word]
        body, promotion = move["body"], (move["promotion"] or "").upper()
        if promotion and promotion not in self.letters:
            return []
        found = [body.lower()] if _may_be_pawn_move(body) else []
        for length in (1, 2) if body[0].isupper() or self.has_lower_case else ():
            piece, path = self.letters.get(body[:length].upper()), body[length:].lower()
            if piece and re.fullmatch(_PATH, path):
                found.append(piece + path)
        return [f"{text}={self.letters[promotion]}" if promotion else text for text in found]


def _alphabet(letters: str) -> Alphabet:
    """Takes the letters of the king, queen, rook, bishop, knight and, if it has one, the pawn."""
    return Alphabet(dict(zip(letters, "KQRBNP", strict=False)))


ENGLISH = _alphabet("KQRBN")
# `normalize_move` has made Latin those Cyrillic letters that look so, except for Ka.
_RUSSIAN = {f"{_KA}P": "K", "KP": "K", _EF: "Q", _EL: "R", "C": "B", _KA: "N", "K": "N"}
_ALPHABETS = (
    ENGLISH,
    _alphabet("KDTLS"),  # German
    _alphabet("RDTFC"),  # French
    _alphabet("RDTAC"),  # Spanish and Italian
    _alphabet("RDTBC"),  # Portuguese
    _alphabet("KDTLP"),  # Dutch
    _alphabet("KQRBNP"),  # English, with a letter for the pawn
    Alphabet(_RUSSIAN, is_cyrillic=True),
    Alphabet(ENGLISH.letters | {_KA: "K"}, is_cyrillic=True),
)


def likely_alphabets(words: Collection[str]) -> list[Alphabet]:
    """Returns those that know the most of these words, but only one of any that read them alike."""
    has_cyrillic = any(map(_CYRILLIC.search, words))
    plain = (normalize_move(word) for word in words)
    has_lower_case = any(text.islower() and _LOWER_CASE_PIECE.fullmatch(text) for text in plain)
    readings: dict[tuple[tuple[str, ...], ...], Alphabet] = {}
    for known in _ALPHABETS:
        if has_cyrillic or not known.is_cyrillic:
            alphabet = known._replace(has_lower_case=has_lower_case)
            readings.setdefault(tuple(tuple(alphabet.spellings(word)) for word in words), alphabet)
    fewest = min(reading.count(()) for reading in readings)
    return [alphabet for reading, alphabet in readings.items() if reading.count(()) == fewest]


def _may_be_pawn_move(body: str) -> bool:
    """A capital is a file only if all files are capitals, or in a whole square such as E2."""
    is_file = body[0].islower() or body[1].isdigit() or body.replace("x", "").isupper()
    return is_file and _PAWN_MOVE.fullmatch(body.lower()) is not None
