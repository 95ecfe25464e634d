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
_BEFORE = re.compile(
    r"\W*+(?:(?:https?://|www\.|lichess\.|chess\.)\S*|position|(position )?fen)?\W*"
)
_AFTER = re.compile(r"[\W_]*|[?&#](?!\S*(?:moves|pgn)=)\S*\s*")


def find_fen(text: str) -> str:
    """Returns the FEN in a text. If there is no single one, it returns the text, to be refused.

    Moves after the FEN lead to another position, so they are never passed over.
    """
    if len(text) > _MAX_LENGTH:
        return text
    plain = unicodedata.normalize("NFKC", unquote_plus(text)).translate(_SIGNS)
    found = _FEN.search(plain)
    if found is None or not _BEFORE.fullmatch(plain[: found.start()].lower()):
        return text
    fields = [found["pieces"], *found["fields"].replace("_", " ").split()]
    is_epd = len(fields) >= 4 and re.search(r";|\s[ab]m\s", plain.strip().splitlines()[0])
    if is_epd and not _FEN.search(plain, found.end()):
        counters = dict(zip(("hmvc", "fmvn"), takewhile(str.isdigit, fields[4:]), strict=False))
        counters |= re.findall(r"\b(hmvc|fmvn)\s+(\d+)", plain)
        return " ".join([*fields[:4], counters.get("hmvc", "0"), counters.get("fmvn", "1")])
    return " ".join(fields) if _AFTER.fullmatch(plain, found.end()) else text
