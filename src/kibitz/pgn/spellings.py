"""The ways in which files spell results, and annotation glyphs (NAGs) such as `!?` or `+-`."""

import re

DASHES = "-:\u2010\u2011\u2012\u2013\u2014\u2212"
_HALVES = ("1/2", "½", "0.5", ".5")

RESULTS = {"*": "*", "1/2": "1/2-1/2", "½": "1/2-1/2"}
for _dash in DASHES:
    RESULTS |= {f"1{_dash}0": "1-0", f"0{_dash}1": "0-1"}
    RESULTS |= {f"{half}{_dash}{half}": "1/2-1/2" for half in _HALVES}

_SIDE = r"(?:1/2|½|0?\.5|[01])"
_SCORE = rf"{_SIDE}[ \t]*[{DASHES}][ \t]*{_SIDE}"
# A result with spaces or brackets. If more moves follow on the line, brackets are only a remark.
_LOOSE_RESULT = re.compile(rf"{_SCORE}(?![\w/-])|[(\[][ \t]*{_SCORE}[ \t]*[)\]](?=\s*(?:\{{|$))")

NAG_GOOD_MOVE, NAG_MISTAKE, NAG_BRILLIANT_MOVE, NAG_BLUNDER = 1, 2, 3, 4
NAG_SPECULATIVE_MOVE, NAG_DUBIOUS_MOVE = 5, 6

# The numbers are the standard's annotation glyphs, and from 140 ChessBase's.
_SPELLINGS = {
    NAG_GOOD_MOVE: "!",
    NAG_MISTAKE: "?",
    NAG_BRILLIANT_MOVE: "!! ‼",
    NAG_BLUNDER: "?? ⁇",
    NAG_SPECULATIVE_MOVE: "!? ⁉",
    NAG_DUBIOUS_MOVE: "?! ⁈",
    7: "□",
    10: "=",
    13: "∞ ~ inf",
    14: "+= +/= ⩲",
    15: "=+ =/+ ⩱",
    16: "+/- ±",
    17: "-/+ ∓",
    18: "+- +\u2212 +\u2013",
    19: "-+ \u2212+ \u2013+",
    20: "+--",
    21: "--+",
    22: "⨀ ⊙",
    32: "⟳",
    36: "↑",
    40: "→",
    44: "=/∞ =∞",
    132: "⇆ ⇄",
    140: "∆ Δ",
    142: "⌓",
    145: "RR",
    146: "N TN",
    220: "D",
}
NAGS = {sign: number for number, signs in _SPELLINGS.items() for sign in signs.split()}

# These words after a move add nothing to it, and are ignored.
REDUNDANT_WORDS = {"e.p.", "e.p", "ep", "e.p.+", "e.p.#", "+", "++", "#", "ch", "mate"}


def result_of(word: str) -> str | None:
    """Returns the standard form of a result, however it is spelled, or None for other text."""
    return RESULTS.get("".join(word.split()).strip("()[]").rstrip("."))


def loose_result_length(line: str) -> int:
    """Returns the length of a result such as `1 - 0` or `(1-0)` that begins the line, or 0."""
    found = _LOOSE_RESULT.match(line)
    return found.end() if found and result_of(found[0]) else 0
