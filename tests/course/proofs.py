"""Checks exercises against Stockfish, through python-chess and with none of the judge's code.

Between a move that is as good as the best and one that is unsound lies a margin, in which a move
may be accepted or not. Without it, the verdicts would change with the depth of the search.
"""

import re

import chess
import chess.engine

from tests.course import solver

MATE = 10_000
LONGEST_MATE = 4
"""A longer mate is only a won game, since a search of this size does not always find one."""
WON = 900
"""No larger lead is told from this one, in centipawns."""
CLEAR = 150
"""What a threat or a refutation must gain, in centipawns."""
WITHOUT_SAFETY = {
    "centre": lambda board, move: board.san(move) in ("d4", "e4", "d5", "e5"),
    "develop": lambda board, move: (
        board.piece_type_at(move.from_square) in (chess.KNIGHT, chess.BISHOP)
        and chess.square_rank(move.from_square) in (0, 7)
        and not re.fullmatch("N[ah].", board.san(move))
    ),
}
"""These goals as a learner understands them. Whether a move is safe is for Stockfish to say."""


def worth(score):
    mate = score.mate()
    if mate is not None and abs(mate) <= LONGEST_MATE:
        return score.score(mate_score=MATE)
    return max(-WON, min(WON, score.score(mate_score=MATE)))


def is_as_good(value, best):
    return value >= (best if best > WON else best - 25)


def is_sound(value, best):
    return value >= (best if best > WON else best - max(100, 0.35 * abs(best)))


def passed(board):
    return chess.Board(solver.after(board, chess.Move.null()).fen())


class Prover:
    def __init__(self, engine, nodes):
        self._engine, self._nodes = engine, nodes

    def best(self, board, moves=None):
        """Returns the worth of the best of these moves for the side to move, and that move."""
        limit = chess.engine.Limit(nodes=self._nodes, depth=22)
        info = self._engine.analyse(board, limit, root_moves=moves, game=object())
        return worth(info["score"].relative), info.get("pv", [None])[0]

    def doubts(self, exercise):
        """Returns a sentence for each thing in an exercise that Stockfish does not bear out."""
        check = getattr(self, f"_{exercise.kind}", None)
        return list(check(exercise, solver.board_of(exercise))) if check else []

    def _choice(self, board, accepted, rivals=None):
        """Yields the doubts about one step, and returns the worth of each accepted move."""
        rivals = board.legal_moves if rivals is None else rivals
        mates = [move for move in board.legal_moves if solver.after(board, move).is_checkmate()]
        if mates and set(accepted) <= set(mates):
            return dict.fromkeys(accepted, MATE - 1)
        values = {move: self.best(board, [move])[0] for move in accepted}
        others = [move for move in rivals if move not in accepted]
        rival, other = self.best(board, others) if others else (-MATE, None)
        best = max(values.values())
        if other and is_as_good(rival, best):
            yield f"{board.san(other)} ({rival}) is refused, but as good as {best}: {board.fen()}"
        for move, value in values.items():
            if not is_sound(value, max(best, rival)):
                yield f"{board.san(move)} ({value}) is accepted, but {max(best, rival)} is there"
        return values

    def _line(self, exercise, board):
        meets_goal = WITHOUT_SAFETY.get(exercise.goal) or solver.GOALS[exercise.goal or "legal"]
        rivals = [move for move in board.legal_moves if meets_goal(board, move)]
        values = yield from self._steps(board, exercise.lines, rivals)
        if exercise.goal and not is_sound(min(values.values()), self.best(board)[0]):
            yield "A move that misses the goal is much better"

    def _steps(self, board, lines, rivals=None):
        branches = {}
        for first, *rest in lines:
            branches.setdefault(board.parse_san(first), []).append(rest)
        values = yield from self._choice(board, list(branches), rivals)
        for move, rests in branches.items():
            if rests[0]:
                later = solver.after(board, move)
                later.push_san(rests[0][0])
                onward = yield from self._steps(later, [rest[1:] for rest in rests])
                # A mate is one move nearer after the best defence.
                if not is_sound(values[move] + 1, max(onward.values())):
                    yield f"{rests[0][0]} is a poor reply: {values[move]}, then {onward}"
        return values

    def _defend(self, exercise, board):
        values = yield from self._choice(board, [board.parse_san(it) for it in exercise.moves])
        threatened, _ = self.best(passed(board), [passed(board).parse_san(exercise.threat)])
        if threatened + max(values.values()) < CLEAR:
            yield f"{exercise.threat} ({threatened}) is no threat"

    def _threat(self, exercise, board):
        threats = [passed(board).parse_san(text) for text in exercise.moves]
        values = yield from self._choice(passed(board), threats)
        if min(values.values()) + self.best(board)[0] < CLEAR:
            yield "It is no threat, or nothing can be done about it"

    def _move(self, exercise, board):
        """Its task is narrower than finding the best move, so only soundness is in question."""
        best, _ = self.best(board)
        for move in map(chess.Move.from_uci, solver.right_moves(exercise)):
            if not solver.after(board, move).is_checkmate():
                value, _ = self.best(board, [move])
                if not is_sound(value, best):
                    yield f"{board.san(move)} ({value}) is accepted, but {best} is there"

    def _follow(self, exercise, board):
        for text in exercise.moves:
            board.push_san(text)
        if abs(value := self.best(board)[0]) > 100:
            yield f"The line ends at {value}, so one side has gone wrong"

    def _safety(self, exercise, board):
        move, (best, _) = board.parse_san(exercise.move), self.best(board)
        later = solver.after(board, move)
        reply, _ = self.best(later)
        if not exercise.refutation:
            if not is_sound(-reply, best):
                yield f"It is called safe, but comes to {-reply} in place of {best}"
            return
        shown, _ = self.best(later, [later.parse_san(exercise.refutation[0])])
        for text in exercise.refutation:
            later.push_san(text)
        end = self.best(later)[0] * (1 if later.turn != board.turn else -1)
        if best + shown < CLEAR or not is_sound(shown, reply) or not is_sound(shown, min(end, WON)):
            yield f"The refutation ({shown}, then {end}) fails: {best} before, {reply} at best"

    def _exchange(self, exercise, board):
        """The count must be the whole truth: no tactic elsewhere may change the result."""
        move = board.parse_san(exercise.move)
        later, gain = solver.after(board, move), solver.exchange_gain(board, move)
        for _ in range(6):
            later.push(self.best(later)[1])
        won = solver.points(later, board.turn) - solver.points(board, board.turn)
        if abs(won - gain) > 1 or (won > 0) - (won < 0) == (gain < 0) - (gain > 0) != 0:
            yield f"The count is {gain}, but Stockfish's play comes to {won}"
