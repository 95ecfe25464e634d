"""Reduces a nickname to a key, so that two which look alike count as the same."""

import re
import unicodedata

# Fillers, the grapheme joiner and the variation selectors, all of which draw nothing.
_BLANK = re.compile("[\\s\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that are drawn like Latin ones, and letters with a stroke or no dot.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03ba\u03bf\u03c1\u03c4\u00f8\u0142\u0111\u0131",
    "abekmhopctyxsijabehikoptoldi",
)


def name_key(name: str) -> str:
    """Drops case, accents and spacing. The result is stored, so a change here needs a migration."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = (it for it in letters if it.isprintable() and not unicodedata.combining(it))
    return _BLANK.sub("", "".join(plain)).translate(_LOOKALIKES)
