"""Adds mined puzzles to the file that ships. Those in it keep their ids, moves and ratings."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kibitz import Move
from kibitz.coach.puzzles.files import read_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.pgn.archives import zstd
from training.puzzles.mining import HARD, HIGHEST_RATING, LOWEST_RATING, Found
from training.puzzles.themes import Outcome, pure_themes

_HEADER = ("PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays",
           "Themes", "GameUrl", "OpeningTags")  # fmt: skip
_PREFIX = "kibitz"
_LAST_OF_FIRST_RELEASE = 385
_UNPLAYED_DEVIATION = 350  # Glicko's deviation for a rating that no result has tested.


def ship(found: Sequence[Found], path: Path) -> None:
    with path.open("rb") as file:
        puzzles = [_retagged(row) for row in read_puzzles(file) if isinstance(row, Puzzle)]
    known = {puzzle.board().epd() for puzzle in puzzles}
    number = max(int(puzzle.id.removeprefix(_PREFIX)) for puzzle in puzzles)
    for fen, moves, _, themes, rating in found:
        lead, *solution = moves.split()
        puzzle = Puzzle(f"{_PREFIX}{number + 1}", fen, lead, (*solution,), (*themes,), rating)
        position = puzzle.board().epd()
        if themes and LOWEST_RATING <= rating <= HIGHEST_RATING and position not in known:
            number += 1
            known.add(position)
            puzzles.append(puzzle)
    path.write_bytes(zstd.compress(_as_csv(puzzles).encode(), level=19))
    hard = sum((puzzle.rating or 0) > HARD for puzzle in puzzles)
    print(f"{len(puzzles):,} puzzles, {hard:,} of them above {HARD}")
    for theme, count in Counter(name for one in puzzles for name in one.themes).most_common():
        print(f"{theme:20}{count:5}")


def _retagged(puzzle: Puzzle) -> Puzzle:
    """Names strictly the themes of a puzzle from release 0.1.0, each of which mates or wins."""
    if int(puzzle.id.removeprefix(_PREFIX)) > _LAST_OF_FIRST_RELEASE:
        return puzzle
    outcome = Outcome.MATE if puzzle.mate_in else Outcome.MATERIAL
    themes = pure_themes(puzzle.board(), [*map(Move.from_uci, puzzle.solution)], outcome)
    return replace(puzzle, themes=tuple(sorted(themes)))


def _as_csv(puzzles: Sequence[Puzzle]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_HEADER)
    for one in puzzles:
        moves, themes = f"{one.lead} {' '.join(one.solution)}", " ".join(one.themes)
        writer.writerow(
            [one.id, one.fen, moves, one.rating, _UNPLAYED_DEVIATION, 0, 0, themes, "", ""]
        )
    return text.getvalue()
