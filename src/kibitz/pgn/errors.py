"""What is wrong with a game, or with a whole file."""

from kibitz.reasons.refusal import Refusal


class PgnError(ValueError):
    """A fault in one game. It is not raised, but kept in that game's `errors`.

    `game` and `line` count from 1. `refusal` is the explanation, if a move was refused.
    """

    def __init__(self, game: int, line: int, text: str, refusal: Refusal | None = None) -> None:
        super().__init__(game, line, text, refusal)
        self.game = game
        self.line = line
        self.text = text
        self.refusal = refusal

    def __str__(self) -> str:
        return f"Game {self.game}, line {self.line}: {self.text}"


class UnreadableFileError(ValueError):
    """The file is not text, or its compression is damaged."""
