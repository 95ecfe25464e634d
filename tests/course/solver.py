"""Solves the course's exercises with python-chess and Stockfish, and none of the judge's code."""

from functools import cache

import chess
import chess.engine

from kibitz.course.attempt import Attempt
from kibitz.course.curriculum import builtin_lessons
from kibitz.endgames import covers, ranked_moves
from kibitz.reasons.explain import explain
from tests.support import stockfish

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
FEWEST_MOVES = ("stars", "capture", "castle")


def exercises(*kinds):
    """Returns the built-in exercises of these kinds, or of all, by names such as `rook-3`."""
    return {
        f"{lesson_id}-{number}": exercise
        for lesson_id, lesson in builtin_lessons().items()
        for number, exercise in enumerate(lesson.exercises, 1)
        if (not kinds or exercise.kind in kinds) and _can_be_played(exercise)
    }


def _can_be_played(exercise):
    """Interpreted, there are no tables of four pieces."""
    return exercise.kind not in ("win", "hold") or covers(exercise.board())


def board_of(exercise):
    ours = exercise.board()
    board = chess.Board(ours.root().fen())
    for move in ours.move_stack:
        board.push_uci(move.uci())
    return board


def after(board, move):
    later = board.copy()
    later.push(move)
    return later


def names(squares):
    return [chess.square_name(square) for square in squares]


@cache
def shortest_path(exercise):
    """Tries every path of one move, then every path of two, and so on."""
    board = board_of(exercise)
    enemies = chess.SquareSet(board.occupied_co[not board.turn])
    targets = {"stars": getattr(exercise, "stars", ()), "capture": enemies, "castle": ["castle"]}
    for length in range(1, 13):
        if path := _path(exercise, board, frozenset(targets[exercise.kind]), length, set()):
            return path
    return None


def _path(exercise, board, left, length, failed):
    state = board.board_fen(), board.castling_rights, left, length
    if len(left) > length or state in failed:
        return None
    for move in board.legal_moves:
        rest = left - {"castle" if board.is_castling(move) else move.to_square}
        if move.from_square in exercise.fixed or len(rest) >= length:
            continue
        later = board.copy(stack=False)
        later.push(move)
        if exercise.guarded and any(map(later.is_capture, later.legal_moves)):
            continue
        if not rest:
            return [move.uci()]
        later.push(chess.Move.null())
        if onward := _path(exercise, later, rest, length - 1, failed):
            return [move.uci(), *onward]
    failed.add(state)
    return None


def points(board, color):
    pieces = board.piece_map().values()
    return sum(POINTS.get(p.piece_type, 0) * (1 if p.color == color else -1) for p in pieces)


def _settled(board, square):
    """Returns the mover's points, once taking on a square has stopped paying."""
    takes = [move for move in board.legal_moves if move.to_square == square]
    return max([points(board, board.turn), *(-_settled(after(board, m), square) for m in takes)])


def _outcome(board, move):
    return -_settled(after(board, move), move.to_square)


def _is_safe(board, move):
    later = after(board, move)
    return not any(
        after(later, reply).is_checkmate()
        or (later.is_capture(reply) and -_outcome(later, reply) < points(board, board.turn))
        for reply in later.legal_moves
    )


def _takes_checker(board, move):
    return board.is_en_passant(move) or move.to_square in board.checkers()


def _by_king(board, move):
    return move.from_square == board.king(board.turn)


def _pins(board, move):
    later = after(board, move)
    theirs = chess.SquareSet(later.occupied_co[later.turn])
    return any(later.is_pinned(later.turn, at) for at in theirs & later.attacks(move.to_square))


def _develops(board, move):
    kind, target = board.piece_type_at(move.from_square), move.to_square
    at_home = chess.Board().piece_at(move.from_square) == board.piece_at(move.from_square)
    on_the_rim = kind == chess.KNIGHT and chess.square_name(target)[0] in "ah"
    is_minor = kind in (chess.KNIGHT, chess.BISHOP)
    return is_minor and at_home and not on_the_rim and _is_safe(board, move)


GOALS = {
    "legal": lambda b, m: True,
    "capture": chess.Board.is_capture,
    "check": chess.Board.gives_check,
    "double-check": lambda b, m: len(after(b, m).checkers()) == 2,
    "checkmate": lambda b, m: after(b, m).is_checkmate(),
    "stalemate": lambda b, m: after(b, m).is_stalemate(),
    "escape-away": lambda b, m: _by_king(b, m) and not _takes_checker(b, m),
    "escape-block": lambda b, m: not _by_king(b, m) and not _takes_checker(b, m),
    "escape-capture": _takes_checker,
    "pin": _pins,
    "castle": chess.Board.is_castling,
    "castle-kingside": chess.Board.is_kingside_castling,
    "castle-queenside": chess.Board.is_queenside_castling,
    "en-passant": chess.Board.is_en_passant,
    "promote": lambda b, m: m.promotion is not None,
    "win-most": lambda b, m: _outcome(b, m) == max(_outcome(b, it) for it in b.legal_moves),
    "safe": _is_safe,
    "no-mate-possible": lambda b, m: after(b, m).is_insufficient_material(),
    "repetition": lambda b, m: after(b, m).is_repetition(3),
    "restart-count": chess.Board.is_zeroing,
    "centre": lambda b, m: b.san(m) in ("d4", "e4", "d5", "e5") and _is_safe(b, m),
    "develop": _develops,
}


def right_moves(exercise):
    board = board_of(exercise)
    if exercise.goal is None:
        return [board.parse_san(text).uci() for text in exercise.moves]
    moves = [move for move in board.legal_moves if exercise.piece in (None, move.from_square)]
    return [move.uci() for move in moves if GOALS[exercise.goal](board, move)]


def right_marks(exercise):
    moves = board_of(exercise).legal_moves
    reach = {move.to_square for move in moves if move.from_square == exercise.piece}
    return names(exercise.squares or sorted(reach))


def _follow(exercise):
    board = board_of(exercise)
    return [board.push_san(text).uci() for text in exercise.moves][::2]


def _write(exercise):
    board = board_of(exercise)
    return [board.san(board.parse_san(exercise.move))]


def _legal(exercise):
    if chess.Move.from_uci(exercise.move) in board_of(exercise).legal_moves:
        return ["legal"]
    # python-chess knows no reasons. The tests of `explain` vouch for this one.
    return ["illegal", explain(exercise.board(), exercise.move).reason.value]


def _status(exercise):
    board = board_of(exercise)
    if board.is_checkmate() or board.is_stalemate():
        return ["checkmate" if board.is_check() else "stalemate"]
    return ["check" if board.is_check() else "none"]


def _set_up(exercise):
    start = chess.Board()
    asked_for = "RNBQKPrnbqkp".index
    return names(sorted(exercise.place, key=lambda at: asked_for(start.piece_at(at).symbol())))


def _drill(exercise):
    attempt, answers = Attempt(exercise), []
    for _ in range(exercise.count):
        view = attempt.view()
        answers += names(view.squares) or [view.prompt.arguments["square"]]
        attempt.enter(answers[-1])
    return answers


@cache
def _mate(exercise):
    attempt, moves = Attempt(exercise), []
    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        while attempt.stars is None and len(moves) < exercise.within:
            board = chess.Board(attempt.view().board.fen())
            moves.append(engine.play(board, chess.engine.Limit(nodes=60_000)).move.uci())
            attempt.enter(moves[-1])
    return moves


def exchange_gain(board, move):
    return _outcome(board, move) - points(board, board.turn)


def _count(exercise):
    board = board_of(exercise)
    gain = exchange_gain(board, board.parse_san(exercise.move))
    return [f"win-{gain}" if gain > 0 else f"lose-{-gain}" if gain else "even"]


def _mates(board):
    checks = filter(board.gives_check, board.legal_moves)
    return (move for move in checks if after(board, move).is_checkmate())


def forces_mate(board, move):
    """Returns whether every reply to a move allows mate at once."""
    later = after(board, move)
    replies = list(later.legal_moves)
    return bool(replies) and all(any(_mates(after(later, reply))) for reply in replies)


@cache
def _mate_in_two(exercise):
    board, attempt = board_of(exercise), Attempt(exercise)
    first = next(move for move in board.legal_moves if forces_mate(board, move)).uci()
    attempt.enter(first)
    return [first, next(_mates(chess.Board(attempt.view().board.fen()))).uci()]


def _line(exercise):
    board = board_of(exercise)
    return [board.push_san(text).uci() for text in exercise.lines[-1]][::2]


def _threat(exercise):
    return [after(board_of(exercise), chess.Move.null()).parse_san(exercise.moves[-1]).uci()]


def _play_out(exercise):
    """Follows the tables, which tests/endgames holds to python-chess and Stockfish."""
    attempt, moves = Attempt(exercise), []
    while attempt.stars is None and len(moves) < 30:
        moves.append(ranked_moves(attempt.view().board)[0][0].uci())
        attempt.enter(moves[-1])
    return moves


SOLVERS = dict.fromkeys(FEWEST_MOVES, shortest_path) | {
    "move": lambda exercise: right_moves(exercise)[-1:],
    "mark": lambda exercise: [" ".join(right_marks(exercise))],
    "follow": _follow,
    "write": _write,
    "legal": _legal,
    "status": _status,
    "quiz": lambda exercise: [exercise.answer.id],
    "orient": lambda exercise: ["turn"] * exercise.turned + ["ready"],
    "setup": _set_up,
    "squares": _drill,
    "ending": _mate,
    "win": _play_out,
    "hold": _play_out,
    "line": _line,
    "defend": lambda exercise: [board_of(exercise).parse_san(exercise.moves[-1]).uci()],
    "threat": _threat,
    "mate-in-two": _mate_in_two,
    "exchange": _count,
    "safety": lambda exercise: ["unsafe" if exercise.refutation else "safe"],
}


def solution(exercise):
    """Returns the entries that solve an attempt with the seed 0."""
    return SOLVERS[exercise.kind](exercise)
