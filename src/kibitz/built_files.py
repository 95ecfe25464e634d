"""Names every file that Python reads from the output of the web build, web/build.js.

That build also copies two things out of npm packages for the library: the pieces' drawings and the
names of openings. Every wheel and source archive has all of these files. A checkout lacks them
until `make` or `pip install` has run.
"""

from pathlib import Path

from kibitz.messages import Message, MessageError

FOLDER = Path(__file__).parent / "static"

PAGE = "index.html"
"""The browser app's one page, which the server sends."""
ASSETS = "assets"
"""The folder of scripts, styles and fonts that the page loads."""
PIECES = "assets/pieces.svg"
"""The drawings of the pieces, for SVG diagrams."""
OPENINGS = "openings.json"
"""Each opening's ECO code and name by the EPD of its position, for reviews."""


class NotBuiltError(MessageError):
    """A file of the web build is missing."""


def path_of(name: str) -> Path:
    """Returns the path of one of the names above, or raises NotBuiltError if it is missing."""
    path = FOLDER / name
    if path.exists():
        return path
    if name in (PAGE, ASSETS):
        raise NotBuiltError(Message("build-no-browser-app"))
    raise NotBuiltError(Message("build-no-file", path=str(path)))
