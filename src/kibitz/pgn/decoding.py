"""Turns the bytes of a user's file, which never says how it is encoded, into text."""

import codecs
from collections.abc import Callable, Iterator
from itertools import chain

from kibitz.messages import Message
from kibitz.pgn.errors import UnreadableFileError

REPLACEMENT = "\ufffd"
"""Stands in the text for bytes that could not be decoded."""

_SAMPLE_BYTES = 200_000

EncodingListener = Callable[[str], None]


class TextDecoder:
    """Decodes one file, in the encoding that is named or else in the one that chardet finds.

    `on_older_encoding` is told of an encoding that was found and is not one of Unicode's.
    """

    def __init__(
        self, encoding: str | None = None, on_older_encoding: EncodingListener | None = None
    ) -> None:
        self.encoding = encoding
        self.has_replaced = False
        """Whether any bytes so far could not be decoded."""
        self._on_older_encoding = on_older_encoding

    def decode(self, blocks: Iterator[bytes]) -> Iterator[str]:
        """Yields the text in pieces. Raises UnreadableFileError if the file is not text."""
        # ASCII reads alike in every encoding, so chardet's sample begins where that ends.
        head = b""
        while self.encoding is None and (block := next(blocks, None)) is not None:
            if not head and block.isascii() and b"\0" not in block:
                yield block.decode()
            elif len(head := head + block) >= _SAMPLE_BYTES:
                break
        self.encoding = self.encoding or (self._detect(head) if head else "UTF-8")
        decoder = codecs.getincrementaldecoder(self.encoding)()
        for block in chain(filter(None, chain([head], blocks)), [b""]):
            try:
                yield decoder.decode(block, final=not block)
            except UnicodeError:
                yield self._decode_with_replacements(decoder, block)

    def _detect(self, head: bytes) -> str:
        import chardet  # It is slow to import, and most files are in ASCII.

        era = chardet.EncodingEra.MODERN_WEB
        found = chardet.detect(head, encoding_era=era, prefer_superset=True)["encoding"]
        if found is None:
            raise UnreadableFileError(Message("file-not-text"))
        if found.lower().startswith("utf"):
            return found.upper()
        if self._on_older_encoding:
            self._on_older_encoding(found)
        return found

    def _decode_with_replacements(self, decoder: codecs.IncrementalDecoder, block: bytes) -> str:
        self.has_replaced, decoder.errors = True, "replace"
        try:
            return decoder.decode(block, final=not block)
        except UnicodeError as error:
            encoding = str(self.encoding)
            raise UnreadableFileError(Message("file-wrong-encoding", encoding=encoding)) from error
