"""Iterative deepening: each search is one ply deeper, and starts from what the last one found."""

from dataclasses import dataclass

from kibitz.engine.constants import MATE, MATE_THRESHOLD
from kibitz.engine.job import Job
from kibitz.engine.results import InfoDict
from kibitz.engine.search.searcher import MAX_DEPTH, Searcher
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, PovScore, Score


@dataclass(frozen=True)
class _Line:
    score: int
    moves: list[Move]
    depth: int
    seldepth: int


def iterative_deepening(searcher: Searcher, job: Job) -> list[InfoDict]:
    """Returns the best lines, best first. There is one however soon the search is stopped."""
    if job.limit.nodes is not None:
        job.budget.max_nodes = job.limit.nodes
    searcher.begin(job.board, job.budget, job.limit.mate is not None)
    lines: list[_Line] = []
    stable_depths = 0
    for depth in range(1, _last_depth(job) + 1):
        before, lines = lines, _search_lines(searcher, job, depth, lines)
        if job.budget.spent:
            break
        if job.report:
            job.report(_infos(job, lines))
        stable_depths = stable_depths + 1 if before and _is_stable(before[0], lines[0]) else 0
        if _has_proved_mate(job, lines) or job.budget.has_used(_share_of_time(job, stable_depths)):
            break
    return _infos(job, lines or [_Line(searcher.evaluate(), job.moves[:1], 0, 0)])


def terminal_info(job: Job) -> InfoDict:
    """Returns the result for a position without a legal move."""
    return _info(job, 1, _Line(-MATE if job.board.is_check() else 0, [], 0, 0))


def _last_depth(job: Job) -> int:
    depth = MAX_DEPTH if job.limit.depth is None else job.limit.depth
    if job.limit.mate is not None:  # Well beyond the mate, since some lines are reduced.
        depth = min(depth, 4 * job.limit.mate + 8)
    return max(1, min(depth, MAX_DEPTH))


def _search_lines(searcher: Searcher, job: Job, depth: int, earlier: list[_Line]) -> list[_Line]:
    """Searches for MultiPV: each further line excludes the first moves of those before it."""
    moves = list(dict.fromkeys([line.moves[0] for line in earlier] + job.moves))
    lines: list[_Line] = []
    while moves and len(lines) < job.lines and not job.budget.spent:
        guess = earlier[len(lines)].score if earlier else 0
        score, best, seldepth = searcher.search(depth, moves, guess)
        if best:
            lines.append(_Line(score, best, depth, seldepth))
            moves.remove(best[0])
    # Where the search was cut short, the shallower lines stand in.
    lines += [line for line in earlier if line.moves[0] in moves][: job.lines - len(lines)]
    return sorted(lines, key=lambda line: -line.score)


def _is_stable(earlier: _Line, later: _Line) -> bool:
    """Returns whether the best move is the same, and its score fell by under 30 centipawns."""
    return earlier.moves[0] == later.moves[0] and later.score > earlier.score - 30


def _share_of_time(job: Job, stable_depths: int) -> float:
    """Returns the fraction of the soft time limit after which no further depth is begun."""
    return 0 if len(job.moves) == 1 else max(0.5, 1.1 - 0.12 * stable_depths)


def _has_proved_mate(job: Job, lines: list[_Line]) -> bool:
    """Returns whether the mate asked for is found, or all lines mate well within the depth."""
    if job.limit.mate is not None and lines[0].score > MATE - 2 * job.limit.mate >= MATE_THRESHOLD:
        return True
    return all(2 * (MATE - abs(line.score)) + 4 <= line.depth for line in lines)


def _infos(job: Job, lines: list[_Line]) -> list[InfoDict]:
    return [_info(job, rank, line) for rank, line in enumerate(lines, 1)]


def _info(job: Job, rank: int, line: _Line) -> InfoDict:
    seconds = job.budget.elapsed()
    return InfoDict(
        depth=line.depth,
        seldepth=line.seldepth,
        multipv=rank,
        score=PovScore(_public_score(line.score), job.board.turn),
        nodes=job.budget.nodes,
        nps=round(job.budget.nodes / seconds) if seconds else 0,
        time=seconds,
        pv=line.moves,
    )


def _public_score(score: int) -> Score:
    if abs(score) < MATE_THRESHOLD:
        return Cp(score)
    moves = (MATE - abs(score) + 1) // 2
    return Mate(moves if score > 0 else -moves)
