"""Why a game ended: a sentence, and the small points behind it, as data that a page can draw."""

from kibitz.reasons.endings.ending import Ending, RecordedEnding
from kibitz.reasons.endings.explain import explain_ending, explain_recorded, find_ending
from kibitz.reasons.endings.kinds import (
    WORDING,
    EndingKind,
    ending_summary,
    ending_title,
    summarize,
)

__all__ = [
    "WORDING",
    "Ending",
    "EndingKind",
    "RecordedEnding",
    "ending_summary",
    "ending_title",
    "explain_ending",
    "explain_recorded",
    "find_ending",
    "summarize",
]
