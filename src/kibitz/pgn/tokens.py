"""Cuts PGN text into tokens. Any text can be cut: what fits nothing else is a word."""

import cython

from kibitz.pgn.signs import RESULTS

if not cython.compiled:
    from kibitz.pgn.constants import (
        BROKEN_TAG,
        CLOSE,
        COMMENT,
        END,
        GLYPH,
        NUMBER,
        OPEN,
        OPEN_COMMENT,
        RESULT,
        TAG,
        WORD,
    )
    from kibitz.rules.native import letter_at, letter_size, letters_of


class Tokens:
    """A cursor. After `advance`, the token is `text[start:end]` and begins on `line`.

    `breaks` counts the line ends just before it, and `ran_out` says that the end of the text
    has been met, so that more text might have given other tokens.
    """

    def __init__(self, text: str, at: int, line: int) -> None:
        if text is None or not 0 <= at <= len(text):
            raise ValueError("The place is outside the text.")
        self.text, self._length = text, len(text)
        self._size, self._letters = letter_size(text), letters_of(text)
        self.ran_out = False
        self.breaks = 0
        self.go_to(at, line)

    def go_to(self, at: int, line: int) -> None:
        self.start = self.end = at
        self.line = self.end_line = line

    def advance(self) -> int:
        """Moves to the next token, and returns its kind."""
        self._skip_space()
        self.end = self.start + 1
        letter = self._at(self.start)
        if letter < 0:
            self.end = self.start
            return END
        if letter == ord("{"):
            return self._read_comment()
        if _is_digit(letter):
            return self._read_number()
        if letter == ord("["):
            return self._read_tag()
        if letter == ord(";"):
            self.finish_line()
            return COMMENT
        return self._read_sign(letter)

    def word(self) -> str:
        return self.text[self.start : self.end]

    def comment(self) -> str:
        """The comment's text, without the one space that pads it on either side."""
        closed = self._at(self.start) == ord("{") and self._at(self.end - 1) == ord("}")
        text = self.text[self.start + 1 : self.end - 1 if closed else self.end]
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text[1:] if text.startswith(" ") else text
        return text[: len(text) - 1] if text.endswith(" ") else text

    def tag_name(self) -> str:
        return self.text[self._name_start : self._name_end]

    def tag_value(self) -> str:
        """Still with its backslashes."""
        return self.text[self._value_start : self._value_end]

    def finish_line(self) -> None:
        """Stretches the token to the end of its line."""
        self.end = self._line_end(self.start, self._length)
        self.end_line = self.line

    def peek_line(self, most: int) -> str:
        return self.text[self.start : self._line_end(self.start, self.start + most)]

    def _at(self, at: int) -> int:
        if at < self._length:
            return letter_at(self._size, self._letters, at)
        self.ran_out = True
        return -1

    def _line_end(self, at: int, limit: int) -> int:
        while at < limit and not _ends_line(self._at(at)):
            at += 1
        self._at(at)
        return at

    def _breaks_line(self, letter: int, at: int) -> bool:
        """True once for each of LF, CR and CR LF."""
        return letter == 10 or (letter == 13 and self._at(at + 1) != 10)

    def _skip_space(self) -> None:
        at = self.end
        self.breaks = 0
        while True:
            letter = self._at(at)
            if letter == ord(" "):
                at += 1
            elif ord("/") < letter < 127:
                break
            elif letter == ord("%") and (at == 0 or _ends_line(self._at(at - 1))):
                at = self._line_end(at, self._length)
            elif _is_space(letter) or _is_dot(letter):
                self.breaks += self._breaks_line(letter, at)
                at += 1
            else:
                break
        self.start = at
        self.line = self.end_line = self.end_line + self.breaks

    def _read_comment(self) -> int:
        """A forgotten brace must not swallow the next game, whose tags may then stop it."""
        at, line = self.end, self.line
        next_game = next_game_line = 0
        while True:
            at = self._skip_prose(at)
            letter = self._at(at)
            if letter == ord("}"):
                self.end, self.end_line = at + 1, line
                return COMMENT
            if letter < 0 or (next_game and letter == ord("{")):
                self.end = next_game if next_game else at
                self.end_line = next_game_line if next_game else line
                return OPEN_COMMENT
            if letter <= 13 and self._breaks_line(letter, at):
                if not next_game and self._tag_end(at + 1):
                    next_game, next_game_line = at, line
                line += 1
            at += 1

    def _skip_prose(self, at: int) -> int:
        size, letters, length = self._size, self._letters, self._length
        while at < length and 13 < letter_at(size, letters, at) < ord("{"):
            at += 1
        return at

    def _read_number(self) -> int:
        at = self.end
        while _is_digit(self._at(at)):
            at += 1
        letter = self._at(at)
        if letter == ord(".") and self._at(self.start) != ord("0"):
            self.end = at + 1
            return NUMBER
        self.end = self._word_end(at)
        if self.word() in RESULTS:
            return RESULT
        if letter == ord("-") or letter == ord("/") or self.word() == "0000":
            return WORD
        self.end = at
        return NUMBER

    def _read_sign(self, letter: int) -> int:
        if letter == ord("("):
            return OPEN
        if letter == ord(")"):
            return CLOSE
        if letter == ord("*"):
            return RESULT
        if letter == ord("!") or letter == ord("?"):
            while self._at(self.end) == ord("!") or self._at(self.end) == ord("?"):
                self.end += 1
            return GLYPH
        if letter == ord("$") and _is_digit(self._at(self.end)):
            while _is_digit(self._at(self.end)):
                self.end += 1
            return GLYPH if self.end - self.start <= 5 else WORD
        self.end = self._word_end(self.end)
        return RESULT if letter == 0xBD and self.word() in RESULTS else WORD

    def _word_end(self, at: int) -> int:
        while True:
            letter = self._at(at)
            if _is_plain(letter):
                at += 1
            elif (
                letter == ord("(") and self._at(at + 2) == ord(")") and 65 <= self._at(at + 1) <= 90
            ):
                at += 3  # An old way to write a promotion: e8(Q).
            elif _ends_word(letter):
                return at
            elif (letter == ord("#") or letter == ord("+")) and _is_digit(self._at(at + 1)):
                return at + 1
            else:
                at += 1

    def _read_tag(self) -> int:
        end = self._tag_end(self.start)
        if end:
            self.end = end
            return TAG
        while not _ends_line(self._at(self.end)) and self._at(self.end - 1) != ord("]"):
            self.end += 1
        return BROKEN_TAG

    def _tag_end(self, at: int) -> int:
        """Where a well-formed tag that begins here ends, or 0."""
        if self._at(at) != ord("["):
            return 0
        at = self._name_start = self._skip_blanks(at + 1)
        while _is_in_name(self._at(at), at == self._name_start):
            at += 1
        self._name_end = at
        at = self._skip_blanks(at)
        if self._name_end == self._name_start or self._at(at) != ord('"'):
            return 0
        self._value_start = at + 1
        return self._value_close(at + 1)

    def _value_close(self, at: int) -> int:
        """Only a quote before the bracket closes a value, for many programs escape none."""
        end = 0
        escaped = False
        while not _ends_line(letter := self._at(at)):
            if letter == ord('"') and self._at(self._skip_blanks(at + 1)) == ord("]"):
                self._value_end, end = at, self._skip_blanks(at + 1) + 1
                if not escaped:  # Otherwise it closes only if no later one does: "C:\".
                    break
            escaped = letter == ord("\\") and not escaped
            at += 1
        return end

    def _skip_blanks(self, at: int) -> int:
        while self._at(at) == ord(" ") or self._at(at) == 9 or self._at(at) == 0xA0:
            at += 1
        return at


def _is_digit(letter: int) -> bool:
    return ord("0") <= letter <= ord("9")


def _is_plain(letter: int) -> bool:
    return ord("a") <= letter | 32 <= ord("z") or _is_digit(letter)


def _ends_line(letter: int) -> bool:
    return letter < 0 or letter == 10 or letter == 13


def _is_space(letter: int) -> bool:
    """Control codes too, such as the Ctrl-Z that ends a DOS file, and joined files' BOMs."""
    if letter < 128:
        return 0 <= letter <= 32 or letter == ord(",")
    return letter in (0x85, 0xA0, 0x2028, 0x202F, 0x3000, 0xFEFF) or 0x2000 <= letter <= 0x200F


def _is_dot(letter: int) -> bool:
    return letter == ord(".") or letter == 0x2026


def _ends_word(letter: int) -> bool:
    return letter <= 32 or _is_space(letter) or _is_among(letter, b"{}()[];$*!?")


def _is_in_name(letter: int, first: bool) -> bool:
    if _is_plain(letter):
        return True
    return not first and _is_among(letter, b"_+#=:-")


def _is_among(letter: int, signs: bytes) -> bool:
    return 0 < letter < 128 and letter in signs
