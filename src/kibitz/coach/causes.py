"""The causes of mistakes. Each has a tip, and counts towards a habit, which has a lesson."""

from typing import NamedTuple

from kibitz.coach.tactics.themes import LESSON_THEMES
from kibitz.messages import Message


class HabitKind(NamedTuple):
    title: Message
    lesson: str
    """The id of the built-in lesson that works against the habit."""

    @property
    def theme(self) -> str | None:
        """The theme of the puzzles that work against the habit, if there is one."""
        return next(iter(LESSON_THEMES.get(self.lesson, ())), None)


# The keys are saved in the database with each game's tally, so they must not be renamed.
HABITS = {
    "allowed capture": HabitKind(Message("habit-allowed-capture"), "safe-moves"),
    "missed capture": HabitKind(Message("habit-missed-capture"), "free-pieces"),
    "ignored threat": HabitKind(Message("habit-ignored-threat"), "threats"),
    "moved defender": HabitKind(Message("habit-moved-defender"), "defending"),
    "exchange": HabitKind(Message("habit-exchange"), "exchanges"),
    "allowed mate": HabitKind(Message("habit-allowed-mate"), "stopping-mate"),
    "missed mate": HabitKind(Message("habit-missed-mate"), "mate-in-one"),
    "stalemate": HabitKind(Message("habit-stalemate"), "avoiding-stalemate"),
    "fork": HabitKind(Message("habit-fork"), "forks"),
    "doubleAttack": HabitKind(Message("habit-double-attack"), "forks"),
    "pin": HabitKind(Message("habit-pin"), "pin-tactics"),
    "skewer": HabitKind(Message("habit-skewer"), "skewers"),
    "discoveredAttack": HabitKind(Message("habit-discovered-attack"), "discovered-attacks"),
    "doubleCheck": HabitKind(Message("habit-double-check"), "double-checks"),
    "trappedPiece": HabitKind(Message("habit-trapped-piece"), "trapped-pieces"),
    "removed defender": HabitKind(Message("habit-removed-defender"), "removing-the-defender"),
    "in-between move": HabitKind(Message("habit-in-between-move"), "in-between-moves"),
    "combination": HabitKind(Message("habit-combination"), "forcing-moves"),
    "development": HabitKind(Message("habit-development"), "development"),
    "early queen": HabitKind(Message("habit-early-queen"), "early-queen"),
    "centre": HabitKind(Message("habit-centre"), "centre"),
    "king safety": HabitKind(Message("habit-king-safety"), "king-safety"),
    "trading": HabitKind(Message("habit-trading"), "trading"),
    "promotion": HabitKind(Message("habit-promotion"), "passed-pawns"),
    "ending king": HabitKind(Message("habit-ending-king"), "opposition"),
}
_PRINCIPLES = ("development", "early queen", "centre", "king safety", "trading", "ending king")


class Cause(NamedTuple):
    name: str
    """As `kibitz review --json` gives it. A released name is kept for good."""
    habit: str
    tip: Message
    own_lesson: str | None = None
    """A lesson that fits the cause better than its habit's."""

    @property
    def lesson(self) -> str:
        return self.own_lesson or HABITS[self.habit].lesson

    @property
    def is_tactical(self) -> bool:
        """True for what a player can work out move by move, and False for a principle."""
        return self.habit not in _PRINCIPLES


def _by_name(*causes: Cause) -> dict[str, Cause]:
    return {cause.name: cause for cause in causes}


CAUSES = _by_name(
    Cause("mateIn1", "allowed mate", Message("tip-their-checks")),
    Cause("mate", "allowed mate", Message("tip-their-checks")),
    Cause("backRankMate", "allowed mate", Message("tip-back-rank"), "back-rank"),
    Cause("mateThreat", "allowed mate", Message("tip-their-forcing")),
    Cause("stalemate", "stalemate", Message("tip-stalemate")),
    Cause("draw", "stalemate", Message("tip-draw"), "no-mate-possible"),
    Cause("hangingPiece", "allowed capture", Message("tip-safe-square")),
    Cause("cheaperAttacker", "allowed capture", Message("tip-safe-square")),
    Cause("outnumbered", "allowed capture", Message("tip-count"), "exchanges"),
    Cause("enPassant", "allowed capture", Message("tip-en-passant"), "en-passant"),
    Cause("exchange", "exchange", Message("tip-count")),
    Cause("recapture", "missed capture", Message("tip-recapture")),
    Cause("ignoredThreat", "ignored threat", Message("tip-threat")),
    Cause("movedDefender", "moved defender", Message("tip-defender")),
    Cause("openedLine", "allowed capture", Message("tip-line")),
    Cause("fork", "fork", Message("tip-fork")),
    Cause("doubleAttack", "doubleAttack", Message("tip-double-attack")),
    Cause("pin", "pin", Message("tip-lined-up")),
    Cause("skewer", "skewer", Message("tip-lined-up")),
    Cause("discoveredAttack", "discoveredAttack", Message("tip-discovery")),
    Cause("doubleCheck", "doubleCheck", Message("tip-discovery")),
    Cause("trappedPiece", "trappedPiece", Message("tip-trapped")),
    Cause("removedDefender", "removed defender", Message("tip-guards")),
    Cause("overloadedDefender", "removed defender", Message("tip-guards")),
    Cause("inBetweenMove", "in-between move", Message("tip-in-between")),
    Cause("material", "combination", Message("tip-their-forcing")),
    Cause("earlyQueen", "early queen", Message("tip-early-queen")),
    Cause("movedTwice", "development", Message("tip-develop")),
    Cause("development", "development", Message("tip-develop")),
    Cause("edgeKnight", "development", Message("tip-knights")),
    Cause("lostTime", "development", Message("tip-chased")),
    Cause("idleCheck", "development", Message("tip-idle-check"), "forcing-moves"),
    Cause("doubledPawns", "trading", Message("tip-doubled-pawns")),
    Cause("activeRook", "development", Message("tip-rooks"), "open-files"),
    Cause("perpetualCheck", "stalemate", Message("tip-their-checks"), "repetition"),
    Cause("centre", "centre", Message("tip-centre")),
    Cause("castlingLost", "king safety", Message("tip-castle")),
    Cause("lateCastling", "king safety", Message("tip-castle")),
    Cause("kingCover", "king safety", Message("tip-cover")),
    Cause("kingAttack", "king safety", Message("tip-their-checks")),
    Cause("trading", "trading", Message("tip-trading")),
    Cause("promotion", "promotion", Message("tip-passed-pawn")),
    Cause("passedPawn", "promotion", Message("tip-passed-pawn")),
    Cause("pawnSquare", "ending king", Message("tip-square"), "square-of-the-pawn"),
    Cause("opposition", "ending king", Message("tip-opposition")),
    Cause("keySquares", "ending king", Message("tip-key-squares"), "key-squares"),
    Cause("activeKing", "ending king", Message("tip-active-king"), "key-squares"),
)

# Missing one of these calls for another habit than allowing it does.
MISSED_CAUSES = CAUSES | _by_name(
    Cause("mateIn1", "missed mate", Message("tip-own-checks")),
    Cause("mate", "missed mate", Message("tip-own-checks"), "mate-in-two"),
    Cause("backRankMate", "missed mate", Message("tip-own-checks"), "back-rank"),
    Cause("mateThreat", "combination", Message("tip-own-forcing")),
    Cause("hangingPiece", "missed capture", Message("tip-captures")),
    Cause("cheaperAttacker", "missed capture", Message("tip-captures")),
    Cause("outnumbered", "missed capture", Message("tip-count"), "exchanges"),
    Cause("enPassant", "missed capture", Message("tip-en-passant"), "en-passant"),
    Cause("trappedPiece", "trappedPiece", Message("tip-trapping")),
    Cause("material", "combination", Message("tip-own-forcing")),
    Cause("kingCover", "combination", Message("tip-own-forcing"), "king-safety"),
    Cause("perpetualCheck", "combination", Message("tip-own-checks"), "repetition"),
    Cause("lostTime", "combination", Message("tip-chasing")),
    Cause("kingAttack", "combination", Message("tip-own-checks")),
)
