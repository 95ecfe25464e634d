"""Finds the FEN in a position as people paste it: an address, a tag, a quotation or an EPD line."""

import re
import unicodedata
from itertools import takewhile
from urllib.parse import unquote_plus

_MAX_LENGTH = 1000
_SIGNS = str.maketrans(
    "\u2010\u2011\u2012\u2013\u2014\u2212\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb",
    '------"""""""',
    "\u200b\u200e\u200f\ufeff",
)
_RANK = "[pnbrqkPNBRQK1-8]++"
_FEN = re.compile(
    rf"(?<![^\W_])(?P<pieces>{_RANK}(?:/{_RANK}){{7}})(?P<fields>(?:[\s_]++[A-Za-z0-9-]++){{0,5}})"
)
_SET_UP_TAG = re.compile(r'\[SetUp "1"\]|\[Variant "(?:Standard|From Position)"\]|\[/fen\]', re.I)
_ADDRESS = r"(?:\w+\]\()?(?:https?://|(?:\w+\.)?(?:lichess|chess)\.)\S*"
_LABEL = r"position|(?:position )?fen(?: string| code)?|epd|setboard"
_BEFORE = re.compile(rf"\W*+(?:{_ADDRESS}|{_LABEL})?\W*")
_AFTER = re.compile(r"[\W_]*|[?&#](?!\S*(?:moves|moveList|pgn)=[^&\s])\S*\s*")
_QUOTED = re.compile(r'"[^"]*"')
# A game's moves are no operations, although a semicolon may stand among them.
_OPERATIONS = re.compile(r"(?:[\s;-]*+(?!moves)[A-Za-z]\w*+[^;]*+;?)*+[\s;-]*+")
_SIGN_OF_EPD = re.compile(r";|\s(?:[ab]m|id)\s")


def find_fen(text: str) -> str:
    """Returns the FEN in a text. If there is no single one, it returns the text, to be refused.

    Moves after the FEN lead to another position, so they are never passed over.
    """
    if len(text) > _MAX_LENGTH:
        return text
    plain = unicodedata.normalize("NFKC", unquote_plus(text)).translate(_SIGNS)
    plain = _SET_UP_TAG.sub("", plain)
    found = _FEN.search(plain)
    if found is None or not _BEFORE.fullmatch(plain[: found.start()].lower()):
        return text
    if _FEN.search(plain, found.end()):
        return text
    fields = [found["pieces"], *found["fields"].replace("_", " ").split()]
    if len(fields) >= 4 and (counters := _epd_counters(fields[4:], plain[found.end() :])):
        return " ".join([*fields[:4], *counters])
    return " ".join(fields) if _AFTER.fullmatch(plain, found.end()) else text


def _epd_counters(fields: list[str], rest: str) -> list[str] | None:
    """Returns the half-move clock and the move number, if what follows four fields is EPD."""
    numbers = list(takewhile(str.isdigit, fields))
    operations = _QUOTED.sub("", " ".join(["", *fields[len(numbers) :], rest])).rstrip('"`\r\n')
    if not (_SIGN_OF_EPD.search(operations) and _OPERATIONS.fullmatch(operations)):
        return None
    counters = dict(zip(("hmvc", "fmvn"), numbers, strict=False))
    counters |= re.findall(r"\b(hmvc|fmvn)\s+(\d+)", operations)
    return [counters.get("hmvc", "0"), counters.get("fmvn", "1")]
