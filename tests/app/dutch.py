"""A few messages in a second language, for tests of what must not depend on the reader's."""

from contextlib import contextmanager

import pytest

from kibitz.messages import current_language
from kibitz.messages.languages import language_folders

_CATALOGUE = """
side-white = Wit
side-black = Zwart
game-length = { $moves } zetten
label-to-move = { $side } aan zet
label-same-screen = Aan één scherm
label-against = Tegen { $name }
label-level = { $name } (niveau { $level })
record-closing-comment = Einde.
record-cut-at-bad-move = Deze partij is afgebroken.
search-today-at = Vandaag, { $time }
"""


@pytest.fixture
def in_dutch(tmp_path, monkeypatch):
    """Returns a context manager within which the reader's language is Dutch."""
    folder = tmp_path / "locales/nl"
    folder.mkdir(parents=True)
    (folder / "some.ftl").write_text(_CATALOGUE, encoding="utf-8")
    monkeypatch.setenv("KIBITZ_LOCALES", str(folder.parent))
    language_folders.cache_clear()

    @contextmanager
    def reading():
        token = current_language.set("nl")
        try:
            yield
        finally:
            current_language.reset(token)

    yield reading
    language_folders.cache_clear()
