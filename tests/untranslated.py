"""Finds the words that did not come from the catalogue, in text shown in the pseudo-language."""

import re

# Chess notation is the same in every language. A single letter is a file, a piece or a choice.
_FEN = re.compile(r"([1-8a-zA-Z]+/){7}[1-8a-zA-Z]+( [wb] [KQkqA-Ha-h-]+)?")
_NOTATION = re.compile(r"[a-zA-Z]|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8][qrbn]?")


def untranslated(text, allowed=()):
    """Returns the words with a plain Latin letter, apart from notation and the allowed phrases."""
    text = _FEN.sub(" ", text)
    for phrase in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(phrase)}(?!\w)", " ", text)
    words = (word for word in re.findall(r"\w+", text) if re.search("[a-zA-Z]", word))
    return sorted({word for word in words if not _NOTATION.fullmatch(word)})
