"""The kinds of token in PGN text.

The interpreter reads this list, and compiled code reads the enum in `constants.pxd`. Neither is
generated from the other, so change both together.
"""

# NUMBER is a move number, and GLYPH an annotation such as $1 or !?. OPEN_COMMENT is a comment that
# has no closing brace. OPEN and CLOSE are the brackets around a variation.
END, TAG, BROKEN_TAG, NUMBER, WORD, GLYPH, COMMENT, OPEN_COMMENT, OPEN, CLOSE, RESULT = range(11)
