"""Splits PGN text into tokens. It never fails: whatever is no other token is a word."""

import cython

from kibitz.pgn.spellings import RESULTS, loose_result_length, result_of
from kibitz.pgn.tag_lines import MULTILINE_TAG, UNFINISHED_TAG

if not cython.compiled:
    from kibitz.pgn import constants as kinds
    from kibitz.rules.native import letter_at, letter_size, letters_of

    _RESULT_LOOKAHEAD = 40


class Tokenizer:
    """Steps through a text. After `advance`, the token is `text[start:end]` and begins on `line`.

    `newlines` counts the line ends just before the token. `hit_end` says that the end of the text
    has been reached, so that more text might have given other tokens. A move number has its
    `number`, and `has_ellipsis` if it is Black's.
    """

    def __init__(self, text: str, at: int, line: int) -> None:
        if text is None or not 0 <= at <= len(text):
            raise ValueError("The place is outside the text.")
        self.text, self._length = text, len(text)
        self._size, self._letters = letter_size(text), letters_of(text)
        self.hit_end = False
        self.newlines = self.number = self._unclosed_from = self._unclosed_to = 0
        self.has_ellipsis = False
        self.go_to(at, line)

    def go_to(self, at: int, line: int) -> None:
        self.start = self.end = at
        self.line = self.end_line = line

    def advance(self) -> int:
        """Moves to the next token, and returns its kind."""
        self._skip_space()
        self.end = self.start + 1
        char = self._char_at(self.start)
        if char < 0:
            self.end = self.start
            return kinds.END
        if char == ord("{"):
            return self._read_comment()
        if _is_digit(char):
            return self._read_number()
        if char == ord("["):
            return self._read_tag()
        if char == ord(";"):
            self.finish_line()
            return kinds.COMMENT
        return self._read_symbol(char)

    def word(self) -> str:
        return self.text[self.start : self.end]

    def comment(self) -> str:
        """Returns the comment's text, without the one space that pads it on either side."""
        closed = self._char_at(self.start) == ord("{") and self._char_at(self.end - 1) == ord("}")
        text = self.text[self.start + 1 : self.end - 1 if closed else self.end]
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = text[1:] if text.startswith(" ") else text
        return text[: len(text) - 1] if text.endswith(" ") else text

    def result(self) -> str | None:
        word = self.word()
        return RESULTS.get(word) or result_of(word)

    def tag_name(self) -> str:
        return self.text[self._name_start : self._name_end]

    def tag_value(self) -> str:
        """Returns the tag's value as it is written, with any escapes."""
        return self.text[self._value_start : self._value_end]

    def finish_line(self) -> None:
        """Extends the token to the end of its line."""
        self.end = self._line_end(self.start, self._length)
        self.end_line = self.line

    def peek_line(self, most: int) -> str:
        return self.text[self.start : self._line_end(self.start, self.start + most)]

    def _char_at(self, at: int) -> int:
        if at < self._length:
            return letter_at(self._size, self._letters, at)
        self.hit_end = True
        return -1

    def _line_end(self, at: int, limit: int) -> int:
        while at < limit and not _ends_line(self._char_at(at)):
            at += 1
        self._char_at(at)
        return at

    def _breaks_line(self, char: int, at: int) -> bool:
        """Returns whether a line ends with this character. CR LF counts once, at its LF."""
        return char == 10 or (char == 13 and self._char_at(at + 1) != 10)

    def _skip_space(self) -> None:
        at = self.end
        self.newlines = 0
        while True:
            char = self._char_at(at)
            if char == ord(" "):
                at += 1
            elif ord("/") < char < 127:
                break
            elif char == ord("%") and (at == 0 or _ends_line(self._char_at(at - 1))):
                at = self._line_end(at, self._length)
            elif _is_space(char) or _is_dot(char):
                self.newlines += self._breaks_line(char, at)
                at += 1
            else:
                break
        self.start = at
        self.line = self.end_line = self.end_line + self.newlines

    def _read_comment(self) -> int:
        """Reads a comment in braces. One that is never closed ends at the next game's tags."""
        at, line = self.end, self.line
        next_game = next_game_line = 0
        is_unclosed = False
        while True:
            at = self._skip_comment_text(at)
            char = self._char_at(at)
            if char == ord("}") and not is_unclosed:
                self.end, self.end_line = at + 1, line
                return kinds.COMMENT
            if char < 0 or is_unclosed or (next_game and char == ord("{")):
                self.end = next_game if next_game else at
                self.end_line = next_game_line if next_game else line
                return kinds.OPEN_COMMENT
            if char <= 13 and self._breaks_line(char, at):
                if not next_game and self._tag_end(at + 1):
                    next_game, next_game_line = at, line
                    is_unclosed = self._follows_result(at)
                line += 1
            at += 1

    def _follows_result(self, at: int) -> bool:
        before = self.text[max(self.start, at - 20) : at].rstrip()
        return before.endswith(("1-0", "0-1", "1/2", "*"))

    def _skip_comment_text(self, at: int) -> int:
        size, letters, length = self._size, self._letters, self._length
        while at < length and 13 < letter_at(size, letters, at) < ord("{"):
            at += 1
        return at

    def _read_number(self) -> int:
        at = self.start
        self.number = 0
        while _is_digit(self._char_at(at)):
            self.number = min(10 * self.number + self._char_at(at) - ord("0"), 999_999_999)
            at += 1
        char = self._char_at(at)
        if char == ord(".") and self.number:
            self.has_ellipsis = _is_dot(self._char_at(self._skip_blanks(at + 1)))
            self.end = at + 1
            return kinds.NUMBER
        self.has_ellipsis = self._is_ellipsis(self._skip_blanks(at))
        self.end = self._word_end(at)
        if self.number <= 1 and self._char_at(self.end) > 13 and self._read_loose_result():
            return kinds.RESULT
        if self.word().rstrip(".") in RESULTS:
            return kinds.RESULT
        # Zeros are castling or a null move, unless they number a set-up position's first move.
        if char == ord("-") or char == ord("/") or not (self.number or char == ord(".")):
            return kinds.WORD
        self.end = at
        return kinds.NUMBER

    def _is_ellipsis(self, at: int) -> bool:
        if self._char_at(at) != ord("."):
            return self._char_at(at) == 0x2026
        return _is_dot(self._char_at(self._skip_blanks(at + 1)))

    def _read_loose_result(self) -> bool:
        length = loose_result_length(self.peek_line(_RESULT_LOOKAHEAD))
        if length:
            self.end = self.start + length
        return length > 0

    def _read_bracketed_result(self) -> bool:
        """Reads a result such as `(1-0)`. Two characters rule out most variations quickly."""
        at = self._skip_blanks(self.start + 1)
        first, second = self._char_at(at), self._char_at(at + 1)
        if first == ord("1"):
            possible = second != ord(".") and not _is_digit(second)
        else:
            possible = first == ord("0") or first == 0xBD
        return possible and self._read_loose_result()

    def _read_symbol(self, char: int) -> int:
        if char == ord("("):
            return kinds.RESULT if self._read_bracketed_result() else kinds.OPEN
        if char == ord(")"):
            return kinds.CLOSE
        if char == ord("*"):
            return kinds.RESULT
        if char == ord("!") or char == ord("?"):
            while self._char_at(self.end) == ord("!") or self._char_at(self.end) == ord("?"):
                self.end += 1
            return kinds.GLYPH
        if char == ord("$") and _is_digit(self._char_at(self.end)):
            while _is_digit(self._char_at(self.end)):
                self.end += 1
            return kinds.GLYPH if self.end - self.start <= 5 else kinds.WORD
        self.end = self._word_end(self.end)
        is_result = char == 0xBD and (self._read_loose_result() or self.word() in RESULTS)
        return kinds.RESULT if is_result else kinds.WORD

    def _word_end(self, at: int) -> int:
        while True:
            char = self._char_at(at)
            if _is_alphanumeric(char):
                at += 1
            elif (
                char == ord("(")
                and self._char_at(at + 2) == ord(")")
                and 65 <= self._char_at(at + 1) <= 90
            ):
                at += 3  # An old way to write a promotion: e8(Q).
            elif _ends_word(char):
                return at
            elif (char == ord("#") or char == ord("+")) and _is_digit(self._char_at(at + 1)):
                return at + 1
            else:
                at += 1

    def _read_tag(self) -> int:
        end = self._tag_end(self.start)
        if end:
            self.end = end
            return kinds.TAG
        if self._read_bracketed_result():
            return kinds.RESULT
        if self._read_multiline_tag():
            return kinds.TAG
        while not _ends_line(self._char_at(self.end)) and self._char_at(self.end - 1) != ord("]"):
            self.end += 1
        return kinds.BROKEN_TAG

    def _read_multiline_tag(self) -> bool:
        """Reads a tag that spans several lines, which the standard allows."""
        tag = MULTILINE_TAG.match(self.text, self.start)
        if tag is None:
            self.hit_end = self.hit_end or UNFINISHED_TAG.match(self.text, self.start) is not None
            return False
        self._name_start, self._name_end = tag.span(1)
        self._value_start, self._value_end = tag.span(2)
        self.end = tag.end()
        for at in range(self.start, self.end):
            self.end_line += self._breaks_line(self._char_at(at), at)
        return True

    def _tag_end(self, at: int) -> int:
        """Returns the end of a well-formed tag that begins here, or 0 if there is none."""
        if self._char_at(at) != ord("["):
            return 0
        at = self._name_start = self._skip_blanks(at + 1)
        while _is_in_name(self._char_at(at), at == self._name_start):
            at += 1
        self._name_end = at
        at = self._skip_blanks(at)
        if self._name_end == self._name_start or self._char_at(at) != ord('"'):
            return 0
        self._value_start = at + 1
        return self._value_close(at + 1)

    def _value_close(self, at: int) -> int:
        """Returns the end of the tag whose value begins here, or 0 if it is never closed.

        Only a quote before the bracket closes a value, because many programs escape no quotes.
        """
        if self._unclosed_from <= at < self._unclosed_to:  # Keeps a line of such tags linear.
            return 0
        start, end = at, 0
        escaped = False
        while not _ends_line(char := self._char_at(at)):
            if char == ord('"') and self._char_at(self._skip_blanks(at + 1)) == ord("]"):
                self._value_end, end = at, self._skip_blanks(at + 1) + 1
                if not escaped:  # Otherwise it closes only if no later one does: "C:\".
                    break
            escaped = char == ord("\\") and not escaped
            at += 1
        if not end:
            self._unclosed_from, self._unclosed_to = start, at
        return end

    def _skip_blanks(self, at: int) -> int:
        while self._char_at(at) == ord(" ") or self._char_at(at) == 9 or self._char_at(at) == 0xA0:
            at += 1
        return at


def _is_digit(char: int) -> bool:
    return ord("0") <= char <= ord("9")


def _is_alphanumeric(char: int) -> bool:
    return ord("a") <= char | 32 <= ord("z") or _is_digit(char)


def _ends_line(char: int) -> bool:
    return char < 0 or char == 10 or char == 13


def _is_space(char: int) -> bool:
    """Counts commas, BOMs and control codes as space too, such as a DOS file's last Ctrl-Z."""
    if char < 128:
        return 0 <= char <= 32 or char == ord(",")
    return char in (0x85, 0xA0, 0x2028, 0x202F, 0x3000, 0xFEFF) or 0x2000 <= char <= 0x200F


def _is_dot(char: int) -> bool:
    return char == ord(".") or char == 0x2026


def _ends_word(char: int) -> bool:
    return char <= 32 or _is_space(char) or _is_among(char, b"{}()[];$*!?")


def _is_in_name(char: int, first: bool) -> bool:
    if _is_alphanumeric(char):
        return True
    return not first and _is_among(char, b"_+#=:-")


def _is_among(char: int, chars: bytes) -> bool:
    return 0 < char < 128 and char in chars
