"""A UCI client: it runs any engine as a process, behind the same calls as the built-in one."""

import math
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, Self

from kibitz import absent
from kibitz.engine.base import BaseEngine
from kibitz.engine.errors import EngineError, EngineTerminatedError
from kibitz.engine.job import Job
from kibitz.engine.limit import clock_of, is_unlimited
from kibitz.engine.options import Option, Setting, find_option
from kibitz.engine.results import InfoDict, PlayResult
from kibitz.engine.uci import protocol
from kibitz.engine.uci.process import Process
from kibitz.messages import Message, MessageKey

Program = str | os.PathLike[str]

_POLL = 0.02  # How often a waiting call looks for a `stop` from another thread, in seconds.
_LONGEST_SEARCH = 3600  # In seconds, for a search that is limited but not by time.
_LONGEST_GAP = 0.5  # More seconds than this between two polls mean that this program was suspended.
EXTRA_DEPTH = 4  # Some engines have a least depth, or finish one more than they were asked for.
_SET_BY_EACH_CALL = {
    "multipv": MessageKey("engine-option-follows-multipv"),
    "uci_chess960": MessageKey("engine-option-follows-board"),
}


class SimpleEngine(BaseEngine):
    """An engine in a process of its own, which ends with this object or with this program.

    One that hangs or dies is ended, and the call raises EngineTerminatedError. `was_stopped` says
    whether the last search had to be told to stop, and so may have fallen short of its limit.

        with SimpleEngine.popen_uci("stockfish") as engine:
            board.push(engine.play(board, Limit(time=0.1)).move)
    """

    def __init__(self, process: Process, name: str, timeout: float) -> None:
        super().__init__()
        self._process = process
        self._name = name
        self._timeout = timeout
        self._pending_reply: str | None = None  # The answer to a call that was interrupted.
        self._analysing = False  # What the engine was last told.
        self._registration_deferred = False
        self.was_stopped = False

    @classmethod
    def popen_uci(
        cls,
        command: Program | Sequence[Program],
        *,
        timeout: float | None = 10.0,
        **popen_args: Any,
    ) -> Self:
        """Starts a program, given as a path or a list of arguments. No shell is involved.

        `timeout` is the seconds that it may take to answer, beyond the time of a search, or None
        for no limit. The other keywords, such as `cwd`, are those of `subprocess.Popen`.
        """
        timeout = math.inf if timeout is None else timeout
        if not isinstance(timeout, int | float) or not timeout > 0:
            raise ValueError(f"A timeout is a positive number of seconds, not {timeout!r}.")
        parts = [command] if isinstance(command, str | os.PathLike) else command
        arguments = [os.fspath(part) for part in parts]
        if not arguments:
            raise ValueError("The command names no program.")
        engine = cls(Process(arguments, **popen_args), Path(arguments[0]).name, timeout)
        try:
            engine._handshake()
        except BaseException:
            engine._process.end(gracefully=False)
            raise
        return engine

    def close(self) -> None:
        super().close()
        self._process.send("quit")
        self._process.end(gracefully=True)

    def _handshake(self) -> None:
        for words in self._request("uci", "uciok"):
            if words[0] == "id" and len(words) > 2:
                self.id[words[1]] = " ".join(words[2:])
            elif words[:2] == ["option", "name"]:
                option = protocol.read_option(words)
                self.options[option.name] = option
        self._name = self.id.get("name", self._name)
        self._new_game()

    def _configurable(self, name: str) -> Option:
        option = super()._configurable(name)
        if refusal := _SET_BY_EACH_CALL.get(option.name.lower()):
            raise EngineError(refusal(option=option.name))
        return option

    def _set(self, option: Option, value: Setting) -> None:
        self._drain_pending()
        self._process.send(protocol.write_setting(option, value))
        self._ping()

    def _new_game(self) -> None:
        self._drain_pending()
        self._process.send("ucinewgame")
        self._ping()

    def _ping(self) -> None:
        self._drain_pending()
        for _ in self._request("isready", "readyok"):
            pass

    def _drain_pending(self) -> None:
        """Waits out an interrupted call, whose answer must not be taken for the next one's."""
        if self._pending_reply:
            for _ in self._request("stop", self._pending_reply):
                pass

    def _play(self, job: Job) -> PlayResult:
        self._set_mode(analysing=False)
        best, lines = self._search(job)
        moves = protocol.legal_line(job.board, [word for word in best if word != "ponder"][:2])
        if not best:
            raise EngineError(Message("engine-no-move", engine=self._name, fen=job.board.fen()))
        if not moves or moves[0] not in job.moves:
            fault = (
                MessageKey("engine-excluded-move") if moves else MessageKey("engine-illegal-move")
            )
            raise EngineError(fault(engine=self._name, move=best[0][:20], fen=job.board.fen()))
        return PlayResult(moves[0], moves[1] if len(moves) > 1 else None, lines[0])

    def _analyse(self, job: Job) -> list[InfoDict]:
        self._set_mode(analysing=True)
        return self._search(job)[1]

    def _set_mode(self, analysing: bool) -> None:
        """UCI leaves this option to the GUI, but a caller who configures it has the last word."""
        option = self.options.get("UCI_AnalyseMode")
        if option and option not in self._settings and analysing != self._analysing:
            self._set(option, analysing)
            self._analysing = analysing

    def _search(self, job: Job) -> tuple[list[str], list[InfoDict]]:
        """Returns the words after `bestmove`, and the latest info of each line."""
        self._prepare(job)
        only = job.moves if len(job.moves) < len(job.board.legal_moves) else []
        go = protocol.write_go(job.limit, is_unlimited(job.limit, job.board.turn), only)
        lines: dict[int, InfoDict] = {}
        self._pending_reply = "bestmove"
        try:
            self._process.send(f"{protocol.write_position(job.board)}\n{go}")
            for words in self._read_search_output(job):
                if words[0] == "info":
                    _record_info(job, words, lines)
        except BaseException:
            self._process.send("stop")
            raise
        return words[1:], [lines[rank] for rank in sorted(lines)] or [InfoDict()]

    def _prepare(self, job: Job) -> None:
        """Sets the Chess960 and MultiPV options for a job. Raises if a needed one is lacking."""
        self._drain_pending()
        wanted = ("UCI_Chess960", job.board.chess960, False), ("MultiPV", job.lines, 1)
        for name, value, plain in wanted:
            try:
                option = find_option(self.options.values(), name)
            except EngineError:
                if value != plain:
                    message = Message("engine-lacks-option", engine=self._name, option=name)
                    raise EngineError(message) from None
                continue
            setting = min(value, option.max) if option.max else value
            if setting != self._settings.get(option, option.default):
                self._apply(option, setting)

    def _read_search_output(self, job: Job) -> Iterator[list[str]]:
        """Yields a search's lines up to `bestmove`. A search that is overdue is told to stop."""
        stopwatch = _Stopwatch()
        last_output = 0.0
        self.was_stopped = False
        while not job.budget.spent and stopwatch.read() < self._allowed_seconds(job, last_output):
            if words := self._receive():
                last_output = stopwatch.read()
                if words[0] == "bestmove":
                    self._pending_reply = None
                yield words
                if not self._pending_reply:
                    return
                if _is_past_depth(job, words):
                    break
        self.was_stopped = True
        yield from self._request("stop", "bestmove")

    def _allowed_seconds(self, job: Job, last_output: float) -> float:
        """Returns the seconds that a search may take before the engine is told to stop.

        `last_output` is when the engine last wrote a line, in seconds from the search's start.
        """
        times = [job.limit.time, clock_of(job.limit, job.board.turn)]
        if known := [seconds for seconds in times if seconds is not None]:
            return max(0, min(known)) + min(1, self._timeout)
        # Each depth takes a few times as long as the last, so silences may grow, but not tenfold.
        most = math.inf if is_unlimited(job.limit, job.board.turn) else _LONGEST_SEARCH
        return min(most, self._timeout + 10 * last_output)

    def _request(self, command: str, answer: str) -> Iterator[list[str]]:
        """Sends a command, and yields every line up to and with its answer."""
        self._pending_reply = answer
        self._process.send(command)
        stopwatch = _Stopwatch()
        while self._pending_reply:
            if words := self._receive():
                if words[0] == answer:
                    self._pending_reply = None
                yield words
            if self._pending_reply and stopwatch.read() > self._timeout:
                self._process.end(gracefully=False)
                raise self._terminated(
                    Message(
                        "engine-timeout", engine=self._name, command=command, seconds=self._timeout
                    )
                )

    def _receive(self) -> list[str]:
        self._require_open()
        try:
            words = protocol.read_answer(self._process.receive(_POLL) or "")
        except EOFError:
            self._require_open()
            self._process.end(gracefully=True)
            raise self._terminated(self._process.death_message(self._name)) from None
        if words == ["registration", "error"] and not self._registration_deferred:
            self._registration_deferred = True  # It may answer this with the same error.
            self._process.send("register later")
        elif words == ["copyprotection", "error"]:
            self._process.end(gracefully=False)
            raise self._terminated(Message("engine-copy-protection", engine=self._name))
        return words

    def _terminated(self, reason: Message) -> EngineTerminatedError:
        self._closed_reason = reason
        return EngineTerminatedError(self._closed_reason)


absent.add_absent_attributes(SimpleEngine, absent.SIMPLE_ENGINE)


class _Stopwatch:
    """Measures a wait for the engine, without the time in which this program was suspended."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._last_read = monotonic()

    def read(self) -> float:
        before, self._last_read = self._last_read, monotonic()
        self._seconds += min(self._last_read - before, _LONGEST_GAP)
        return self._seconds


def _is_past_depth(job: Job, words: list[str]) -> bool:
    """Tells whether a line shows that the engine ignores the limit on depth, and may never end."""
    if job.limit.depth is None or words[0] != "info" or "pv" not in words:
        return False
    return protocol.read_info(words, job.board).get("depth", 0) > job.limit.depth + EXTRA_DEPTH


def _record_info(job: Job, words: list[str], lines: dict[int, InfoDict]) -> None:
    """Merges an `info` line into `lines`, the latest results by MultiPV rank, and reports it."""
    info = protocol.read_info(words, job.board)
    rank = info.get("multipv", 1)
    is_bound = "lowerbound" in words or "upperbound" in words
    # Without a score it tells of progress, and its depth is one that has not been finished.
    has_result = "score" in info or "pv" in info
    if has_result and 1 <= rank <= job.lines and not (is_bound and rank in lines):
        lines[rank] = lines.get(rank, InfoDict()) | info
        if job.report:
            job.report([lines[rank]])
    elif 1 in lines:
        for name in ("nodes", "nps", "time"):
            if name in info:
                lines[1][name] = info[name]
