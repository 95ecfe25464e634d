"""The kinds of token in PGN text. Compiled code reads the same numbers from `constants.pxd`."""

END, TAG, BROKEN_TAG, NUMBER, WORD, GLYPH, COMMENT, OPEN_COMMENT, OPEN, CLOSE, RESULT = range(11)
