"""Finds the languages that are installed, and chooses one for a reader."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kibitz.messages.message import ENGLISH

LOCALES = Path(__file__).parent.parent / "locales"


@cache
def language_folders() -> dict[str, Path]:
    """Maps each language's tag to its folder. KIBITZ_LOCALES names a folder with more of them."""
    roots = [LOCALES, *map(Path, filter(None, [os.environ.get("KIBITZ_LOCALES")]))]
    found = {file.parent.name: file.parent for root in roots for file in root.glob("*/*.ftl")}
    return found | {ENGLISH: LOCALES / ENGLISH}


def choose_language(preferred: Iterable[str]) -> str:
    """Returns the first installed language among tags such as "pt-BR", or else English."""
    installed = {language.lower(): language for language in language_folders()}
    for tag in preferred:
        whole = tag.strip().lower().replace("_", "-")
        if language := installed.get(whole) or installed.get(whole.partition("-")[0]):
            return language
    return ENGLISH


def browser_source(language: str) -> str:
    """Returns the Fluent text that a page needs, with English for whatever a translation lacks."""
    if language == ENGLISH:
        return "\n".join(file.read_text(encoding="utf-8") for file in _browser_files(ENGLISH))
    from fluent.syntax import FluentSerializer

    from kibitz.messages.compiler import key_of, read_entries

    entries = {
        key_of(entry): entry
        for source in (ENGLISH, language)
        for entry in read_entries(_browser_files(source))
    }
    return "".join(map(FluentSerializer().serialize_entry, entries.values()))


def _browser_files(language: str) -> list[Path]:
    folder = language_folders()[language]
    return [*folder.glob("common.ftl"), *sorted(folder.glob("web/*.ftl"))]
