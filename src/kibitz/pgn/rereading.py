"""Reads a game's moves as PGN in English and, where that fails, again as people type them.

The second reading tries each likely layout with each likely language's piece letters. It never
guesses: if two languages give different legal games, the game stops where they part.
"""

from collections.abc import Sequence
from functools import partial

from kibitz.board import Board
from kibitz.pgn import constants as kinds
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import Game, GameNode, free_tree
from kibitz.pgn.layouts import DRAW_OFFER, standard_layouts
from kibitz.pgn.piece_letters import ENGLISH, Alphabet, likely_alphabets
from kibitz.pgn.scanner import GameScan
from kibitz.pgn.tokenizer import Tokenizer
from kibitz.pgn.tree_builder import Reading, read_movetext
from kibitz.pgn.written_moves import split_nags
from kibitz.reasons.refusal import Reason

# Even a long game has fewer different moves, so this bounds only the work on other text.
_MAX_WORDS = 2000


def build_tree(
    game: Game, first: Board, scan: GameScan
) -> tuple[GameNode, list[PgnError], str | None]:
    """Returns the game's tree under a new root, its faults, and where reading stopped."""
    reading = read_movetext(game, first, scan, scan.movetext, [ENGLISH])
    if reading.errors or DRAW_OFFER.search(scan.movetext):
        free_tree(reading.root)
        reading = _reread(game, first, scan)
    reading.root.comments[:0] = filter(str.strip, scan.comments)
    return reading.root, reading.errors, reading.stopped_at


def _reread(game: Game, first: Board, scan: GameScan) -> Reading:
    """Each trial's tree is freed at once, and the best reading is then made again."""
    read = partial(read_movetext, game, first, scan)

    def trial(text: str, alphabets: Sequence[Alphabet]) -> Reading:
        reading = read(text, alphabets)
        free_tree(reading.root)
        return reading

    best: tuple[str, Sequence[Alphabet]] = scan.movetext, [ENGLISH]
    best_rank = -1, 0
    for text in standard_layouts(scan.movetext):
        chosen = _best_readings([trial(text, [each]) for each in likely_alphabets(_words(text))])
        reading = chosen[0]
        if len(chosen) > 1:  # Read in all at once, the first move on which they differ is a fault.
            reading = trial(text, [each.alphabets[0] for each in chosen])
        # The scanner's main line, if it found one, may already have been handed out.
        if scan.moves in (None, reading.main_line) and _rank(reading) > best_rank:
            best, best_rank = (text, reading.alphabets), _rank(reading)
    return read(*best)


def _best_readings(readings: Sequence[Reading]) -> list[Reading]:
    """English, if it is among the readings, wins unless another language reads to the end."""
    top = max(map(_rank, readings))
    is_english = readings[0].alphabets[0].letters is ENGLISH.letters
    if is_english and (_rank(readings[0]) == top or all(each.stopped_at for each in readings)):
        return [readings[0]]
    return [reading for reading in readings if _rank(reading) == top or _is_undecided(reading)]


def _is_undecided(reading: Reading) -> bool:
    """A reading that stops at an ambiguous move may be the right one, however far others get."""
    last = reading.errors[-1].refusal if reading.stopped_at and reading.errors else None
    return last is not None and last.reason == Reason.AMBIGUOUS


def _rank(reading: Reading) -> tuple[int, int]:
    return len(reading.main_line), -len(reading.errors)


def _words(text: str) -> list[str]:
    tokens = Tokenizer(text, 0, 0)
    words: set[str] = set()
    while len(words) < _MAX_WORDS and (kind := tokens.advance()):
        if kind == kinds.WORD:
            words.add(tokens.word())
    return [split_nags(word)[0] for word in words]
