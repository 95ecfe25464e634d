"""Lets an explanation draw itself in Jupyter."""

from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore


class Pictured:
    text: str
    squares: tuple[Square, ...]
    arrows: tuple[tuple[Square, Square], ...]
    _fen: str

    def _repr_svg_(self) -> str | None:
        from kibitz.diagram.svg import draw

        if not self._fen:
            return None
        arrows = [(tail, head, "red") for tail, head in self.arrows]
        return draw(BoardCore(self._fen, kings_required=False), arrows, self.squares)

    def _repr_html_(self) -> str:
        from html import escape

        caption = f"<figcaption>{escape(self.text)}</figcaption>"
        return f'<figure style="max-width: 400px">{self._repr_svg_() or ""}{caption}</figure>'
