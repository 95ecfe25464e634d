"""Parses and formats the lines of UCI, for both the client and the server."""

from collections.abc import Collection, Iterable
from itertools import dropwhile
from typing import Any, cast

from kibitz.board import Board
from kibitz.engine.limit import Limit, given
from kibitz.engine.options import Option, Setting, whole_number
from kibitz.engine.results import InfoDict
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate, PovScore

_GO_TIMES = {
    "movetime": "time",
    "wtime": "white_clock",
    "btime": "black_clock",
    "winc": "white_inc",
    "binc": "black_inc",
}
_GO_COUNTS = {"depth": "depth", "nodes": "nodes", "mate": "mate", "movestogo": "remaining_moves"}
GO_WORDS = {*_GO_TIMES, *_GO_COUNTS, "searchmoves", "ponder", "infinite"}
_INFO_COUNTS = ("depth", "seldepth", "multipv", "nodes", "nps", "hashfull", "tbhits")
_INFO_WORDS = {*_INFO_COUNTS, "time", "cp", "mate", "pv", "refutation", "currline"}
_ANSWERS = {
    "id",
    "uciok",
    "readyok",
    "bestmove",
    "copyprotection",
    "registration",
    "info",
    "option",
}
_EMPTY = "<empty>"
_MOST = 2**48


def sections(words: Iterable[str], keywords: Collection[str]) -> dict[str, list[str]]:
    """Returns the words that follow each keyword. Any before the first are dropped, as UCI asks."""
    found: dict[str, list[str]] = {}
    section: list[str] = []
    for word in words:
        if word in keywords:
            section = found.setdefault(word, [])
        else:
            section.append(word)
    return found


def read_answer(line: str) -> list[str]:
    """Returns the words of an engine's line. Any before the first that is known are dropped."""
    return list(dropwhile(lambda word: word not in _ANSWERS, line.split()))


def write_setting(option: Option, value: Setting) -> str:
    if value is None:
        return f"setoption name {option.name}"
    if value == "" and option.default:  # An engine whose default is blank may not know the word.
        value = _EMPTY
    text = str(value).lower() if isinstance(value, bool) else value
    return f"setoption name {option.name} value {text}"


def write_option(option: Option) -> str:
    line = f"option name {option.name} type {option.type}"
    if option.default is not None:
        line += f" default {str(option.default).lower()}"
    return line + (f" min {option.min} max {option.max}" if option.type == "spin" else "")


def read_option(words: list[str]) -> Option:
    # A name may hold a keyword such as "max", so it runs up to "type".
    end = words.index("type") if "type" in words else len(words)
    parts = sections(words[end:], {"type", "default", "min", "max", "var"})
    name, kind = " ".join(words[2:end]), "".join(parts.get("type", [])[:1])
    text = " ".join(parts.get("default", ()))
    if kind == "string" and "default" in words[end:]:  # Free text, which may hold keywords too.
        return Option(name, kind, " ".join(words[words.index("default", end) + 1 :]))
    defaults = {"spin": whole_number(text), "check": text.lower() == "true", "button": None}
    choices = " ".join(words[end:]).split(" var ")[1:]
    least, most = _number(parts, "min"), _number(parts, "max")
    return Option(name, kind, defaults.get(kind, text), least, most, (*choices,))


def write_position(board: Board) -> str:
    """Includes the moves, so that the engine sees repetitions. Few engines can read a null move."""
    start = board.copy()
    moves: list[str] = []
    for move in reversed(board.move_stack):
        if not move:
            break
        moves.append(start.pop().uci())
    fen = start.fen(shredder=board.chess960)
    place = "startpos" if fen == STARTING_FEN else f"fen {fen}"
    return " ".join(["position", place, *(["moves", *reversed(moves)] if moves else [])])


def read_position(words: list[str], chess960: bool) -> Board:
    """Reads a `position` command, or raises a ValueError that names the fault."""
    parts = sections(words, {"startpos", "fen", "moves"})
    if "fen" not in parts and "startpos" not in parts:
        raise ValueError("A position needs startpos or fen.")
    board = Board(" ".join(parts["fen"]) if "fen" in parts else STARTING_FEN, chess960=chess960)
    for text in parts.get("moves", ()):
        try:
            board.push_uci(text)
        except ValueError as error:
            raise ValueError(f"{text[:20]} cannot be played. {error}") from error
    return board


def write_go(limit: Limit, unlimited: bool, moves: Iterable[Move]) -> str:
    values = given(limit)
    words = ["go infinite" if unlimited else "go"]
    for word, name in (_GO_TIMES | _GO_COUNTS).items():
        if name in values:
            number = round(values[name] * 1000) if word in _GO_TIMES else int(values[name])
            # Many engines take 0 for no limit at all.
            if number or name not in ("white_inc", "black_inc", "remaining_moves"):
                words.append(f"{word} {max(1, number)}")
    only = " ".join(move.uci() for move in moves)
    return " ".join(words) + (f" searchmoves {only}" if only else "")


def read_limit(parts: dict[str, list[str]]) -> Limit:
    """Reads the sections of a `go`. A limit that is no number counts as 0, so the search ends."""
    values: dict[str, Any] = {}
    for word, name in (_GO_TIMES | _GO_COUNTS).items():
        if word in parts:
            number = max(0, min(_number(parts, word) or 0, _MOST))
            values[name] = number / 1000 if word in _GO_TIMES else number
    return Limit(**values)


def write_info(info: InfoDict) -> str:
    score = info["score"].relative
    score_text = f"mate {score.mate()}" if score.is_mate() else f"cp {score.score()}"
    line = (
        f"info depth {info['depth']} seldepth {info['seldepth']} multipv {info['multipv']} "
        f"score {score_text} nodes {info['nodes']} nps {info['nps']} time {info['time'] * 1000:.0f}"
    )
    return " ".join([line, "pv", *map(str, info["pv"])]) if info["pv"] else line


def read_info(words: list[str], board: Board) -> InfoDict:
    """Returns the valid fields of an `info` line, and ignores the rest."""
    parts = sections(words[: words.index("string")] if "string" in words else words, _INFO_WORDS)
    counts = {name: _number(parts, name) for name in _INFO_COUNTS if name in parts}
    info = cast(InfoDict, {name: count for name, count in counts.items() if count is not None})
    if (milliseconds := _number(parts, "time")) is not None:
        info["time"] = min(abs(milliseconds), _MOST) / 1000
    for word, kind in (("cp", Cp), ("mate", Mate)):
        if (amount := _number(parts, word)) is not None:
            info["score"] = PovScore(kind(amount), board.turn)
    if "pv" in parts:
        info["pv"] = legal_line(board, parts["pv"])
    return info


def legal_line(board: Board, texts: Iterable[str]) -> list[Move]:
    """Returns the moves up to the first that is not legal."""
    board = board.copy(stack=False)
    for text in texts:
        try:
            move = board.parse_uci(text)
        except ValueError:
            break
        if not move:
            break
        board.push(move)
    return board.move_stack


def _number(parts: dict[str, list[str]], word: str) -> int | None:
    return whole_number(parts[word][0]) if parts.get(word) else None
