"""Chooses a level's move: from what people play, checked by a short search."""

import math
import random
from collections import Counter
from dataclasses import replace

from kibitz.board import Board
from kibitz.engine.human.model import gives_mate, human_moves
from kibitz.engine.human.oversight import board_as_noticed, oversight_now
from kibitz.engine.human.styles import Style, with_habit
from kibitz.engine.iterative_deepening import iterative_deepening
from kibitz.engine.job import Job
from kibitz.engine.levels import Level
from kibitz.engine.losing_play import moves_that_lose
from kibitz.engine.material import material, material_lead
from kibitz.engine.results import InfoDict
from kibitz.engine.search.searcher import Searcher
from kibitz.rules.constants import QUEEN
from kibitz.rules.move import Move

_RARE = 0.02  # A move with less than this share of the likeliest one's weight is never drawn.
_AIMLESSNESS = 1.5  # What the temperature rises by if every piece is overlooked.
_MATE_SCORE = 3000  # In centipawns, when candidates are compared.
_OPENING_PLIES = 8  # For this long, a level plays as wide a range of moves as people do.
_LAPSE_CANDIDATES = 10
_LAPSE_DEPTH = 3
_MISTAKE = 150  # In centipawns.
_WELL_AHEAD = 3  # In pawns.
_TECHNIQUE_DEPTH = 8
_VARIED_LINES = 4  # In the opening, the full engine chooses among this many.
_ABOUT_AS_GOOD = 20  # In centipawns.


def play_like_a_person(job: Job, level: Level, style: Style | None, rng: random.Random) -> InfoDict:
    """Returns the line that begins with the level's move."""
    board, moves = job.board, job.moves
    searcher = Searcher(1)  # With the engine's own tables, earlier searches would help it.
    lead = material_lead(board)
    if lead >= _WELL_AHEAD and _needs_technique(board, level):
        return _search(searcher, job, moves, 1, _TECHNIQUE_DEPTH, level.nodes)[0]
    if level.loses_on_purpose:
        moves = moves_that_lose(board, moves, rng)
    if lead >= _WELL_AHEAD:
        moves = [move for move in moves if not _drifts_to_a_draw(board, move)] or moves
    if level.sees_every_mate_in_one:
        moves = [move for move in moves if gives_mate(board, move)] or moves
    is_lapse = rng.random() < level.lapses
    if is_lapse or board.ply() < _OPENING_PLIES:
        level = replace(level, temperature=max(1, level.temperature))
    if is_lapse:
        level = replace(level, candidates=_LAPSE_CANDIDATES, depth=_LAPSE_DEPTH)
    weights = _weights(board, moves, level, style, rng)
    drawn = Counter(rng.choices(list(weights), list(weights.values()), k=level.candidates))
    lines = _search(searcher, job, list(drawn), len(drawn), level.depth, level.nodes)
    losses = [_centipawns(lines[0]) - _centipawns(line) for line in lines]
    if is_lapse:
        appeal = [float(loss >= _MISTAKE or max(losses) < _MISTAKE) for loss in losses]
    else:
        appeal = [math.exp(-loss / level.tolerance) for loss in losses]
    odds = [drawn[line["pv"][0]] * factor for line, factor in zip(lines, appeal, strict=True)]
    return rng.choices(lines, odds)[0] | {"multipv": 1}


def play_in_full(searcher: Searcher, job: Job, level: Level, rng: random.Random) -> InfoDict:
    """Returns the best line, or at the start of a game one of the best, so that openings vary."""
    if job.board.ply() >= _OPENING_PLIES or len(job.board.piece_map()) < 32:
        return iterative_deepening(searcher, _within(job, level.depth, level.nodes))[0]
    lines = _search(searcher, job, job.moves, _VARIED_LINES, level.depth, level.nodes)
    good = [line for line in lines if _centipawns(line) >= _centipawns(lines[0]) - _ABOUT_AS_GOOD]
    chances = human_moves(job.board, level.rating)
    return rng.choices(good, [chances[line["pv"][0]] ** 0.5 for line in good])[0] | {"multipv": 1}


def _needs_technique(board: Board, level: Level) -> bool:
    """Returns whether a level that is well ahead must search, or it might never finish."""
    faces_bare_king = not material(board, not board.turn)
    return board.halfmove_clock >= level.patience or (faces_bare_king and level.knows_the_mates)


def _drifts_to_a_draw(board: Board, move: Move) -> bool:
    board.push(move)
    drifts = board.is_repetition(2) or board.is_stalemate()
    board.pop()
    return drifts


def _weights(
    board: Board, moves: list[Move], level: Level, style: Style | None, rng: random.Random
) -> dict[Move, float]:
    """Returns the moves that the level may think of, and how readily."""
    oversight = oversight_now(level, board)
    temperature = level.temperature + _AIMLESSNESS * oversight
    chances = human_moves(board_as_noticed(board, oversight, rng), level.rating)
    if not any(move in chances for move in moves):  # It has overlooked all that it may play.
        chances = human_moves(board, level.rating)
    moves = [move for move in moves if move in chances]
    moves = [move for move in moves if not _is_idle_underpromotion(move, chances)] or moves
    weights = {move: chances[move] ** (1 / temperature) for move in moves}
    if style:
        weights = with_habit(style, board, weights)
    least = _RARE * max(weights.values())
    return {move: weight for move, weight in weights.items() if weight >= least}


def _is_idle_underpromotion(move: Move, chances: dict[Move, float]) -> bool:
    """Nobody takes less than a queen by accident, as a high temperature would."""
    as_queen = Move(move.from_square, move.to_square, QUEEN) if move.promotion else move
    return chances[move] < chances[as_queen]


def _search(
    searcher: Searcher, job: Job, moves: list[Move], lines: int, depth: int, nodes: int
) -> list[InfoDict]:
    """Returns the best lines that begin with these moves, and reports none of them."""
    quiet = replace(job, moves=moves, lines=lines, report=None)
    return iterative_deepening(searcher, _within(quiet, depth, nodes))


def _within(job: Job, depth: int, nodes: int) -> Job:
    """Returns the job with these limits, unless its own are lower."""
    asked = job.limit
    depth = depth if asked.depth is None else min(asked.depth, depth)
    nodes = nodes if asked.nodes is None else min(asked.nodes, nodes)
    return replace(job, limit=replace(asked, depth=depth, nodes=nodes))


def _centipawns(line: InfoDict) -> int:
    return line["score"].relative.score(mate_score=_MATE_SCORE)
