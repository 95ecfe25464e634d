"""The built-in engine as a UCI server: it is handed lines, and answers through a function."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from kibitz.board import Board
from kibitz.engine import bench
from kibitz.engine.builtin import IDENTITY
from kibitz.engine.core import LEVEL, OPTIONS, EngineCore
from kibitz.engine.iterative_deepening import terminal_info
from kibitz.engine.job import Job
from kibitz.engine.limit import Limit, is_unlimited
from kibitz.engine.options import Option, find_option
from kibitz.engine.results import InfoDict, play_result
from kibitz.engine.uci import protocol

_MULTIPV = Option("MultiPV", "spin", 1, 1, 256)
_CHESS960 = Option("UCI_Chess960", "check", False)
_PONDER = Option("Ponder", "check", False)  # Only so that a GUI knows that it may ask.
_OPTIONS = (*OPTIONS, _MULTIPV, _PONDER, _CHESS960)
_BENCH_DEPTH = Option("The depth of bench", "spin", bench.DEPTH, 1, 20)


@dataclass(eq=False)
class _Search:
    """A `go` that has yet to send its `bestmove`, which it holds back until `released`."""

    job: Job
    pondering: bool
    infinite: bool
    released: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self.job.budget.stop()
        self.released.set()


class UciServer:
    """Runs the UCI commands that are passed to `handle`, and answers through `write_line`.

    Searches and option changes queue on one thread, so `handle` is free to receive `stop`.
    """

    def __init__(self, write_line: Callable[[str], None]) -> None:
        self._output = write_line
        self._output_lock = threading.Lock()
        self._core = EngineCore()
        self._worker = ThreadPoolExecutor(1)
        self._searches: list[_Search] = []
        self._board: Board | None = Board()
        """It is None after a refused `position`, since the earlier one is no longer the GUI's."""
        self._settings = {option: option.default for option in _OPTIONS}
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._uci,
            "isready": self._is_ready,
            "setoption": self._set_option,
            "ucinewgame": lambda _: self._enqueue(self._core.forget),
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self.stop(),
            "ponderhit": self._ponder_hit,
            "bench": self._bench,
            "debug": lambda _: None,
            "register": lambda _: None,
        }

    def handle(self, line: str) -> bool:
        """Runs a line, and returns False for `quit`.

        Unknown leading words are skipped, as UCI asks.
        """
        words = line.split()
        for at, word in enumerate(words):
            if word == "quit":
                return False
            if command := self._commands.get(word):
                self._report_errors(partial(command, words[at + 1 :]))
                return True
        if words:
            self._send(f"info string Unknown command: {words[0][:40]!a}")
        return True

    def stop(self) -> None:
        for search in self._searches.copy():
            search.stop()

    def finish(self) -> None:
        """Waits for the searches that end by themselves, and stops the others."""
        self._stop_open_ended()
        self._worker.shutdown()

    def _send(self, line: str) -> None:
        with self._output_lock:
            try:
                self._output(line)
            except OSError:  # The GUI has gone.
                self.stop()

    def _report_errors(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:  # Whatever went wrong, the GUI must hear of it and carry on.
            self._send(f"info string {error}")

    def _enqueue(self, work: Callable[[], object]) -> None:
        self._worker.submit(self._report_errors, work)

    def _uci(self, _: list[str]) -> None:
        identity = [f"id {key} {value}" for key, value in IDENTITY.items()]
        self._send("\n".join([*identity, *map(protocol.write_option, _OPTIONS), "uciok"]))

    def _is_ready(self, _: list[str]) -> None:
        if not self._searches:
            self._worker.submit(self._report_errors, self._core.prepare).result()
        self._send("readyok")

    def _set_option(self, words: list[str]) -> None:
        parts = protocol.sections(words, {"name", "value"})
        option = find_option(_OPTIONS, " ".join(parts.get("name", ())))
        value = option.parse(" ".join(parts.get("value", ())))
        self._settings[option] = value
        if option in OPTIONS:
            self._enqueue(lambda: self._core.set(option, value))

    def _set_position(self, words: list[str]) -> None:
        self._board = None
        self._board = protocol.read_position(words, bool(self._settings[_CHESS960]))

    def _go(self, words: list[str]) -> None:
        self._stop_open_ended()
        parts, board = protocol.sections(words, protocol.GO_WORDS), self._board
        if board is None:
            self._enqueue(lambda: self._send("bestmove 0000"))
            return
        limit = Limit() if "infinite" in parts else protocol.read_limit(parts)
        named = [protocol.legal_line(board, [text]) for text in parts.get("searchmoves", ())]
        moves = list(dict.fromkeys(line[0] for line in named if line) or board.legal_moves)
        job = Job(board, limit, moves, int(self._settings[_MULTIPV] or 1))
        endless = is_unlimited(limit, board.turn) and not self._settings[LEVEL]
        search = _Search(job, "ponder" in parts, "infinite" in parts or endless)
        if not search.pondering and not search.infinite:
            search.released.set()
        self._searches.append(search)
        self._enqueue(lambda: self._search_and_reply(search))

    def _stop_open_ended(self) -> None:
        for search in self._searches.copy():
            if not search.released.is_set():
                search.stop()

    def _ponder_hit(self, _: list[str]) -> None:
        for search in self._searches.copy():
            if search.pondering:
                search.pondering = False
                self._core.start_clock(search.job, self._core.level)
                if not search.infinite:
                    search.released.set()

    def _search_and_reply(self, search: _Search) -> None:
        """Sends a `bestmove` for every `go`, even if its search fails for want of memory."""
        best = InfoDict(pv=search.job.moves[:1])
        try:
            best = self._search(search)
        finally:
            search.released.wait()
            result = play_result(best)
            ponder = f" ponder {result.ponder}" if result.ponder else ""
            self._send(f"bestmove {result.move or '0000'}{ponder}")
            self._searches.remove(search)

    def _search(self, search: _Search) -> InfoDict:
        job, level = search.job, self._core.level
        job.report = self._report
        if not search.pondering:
            self._core.start_clock(job, level)
        lines = self._core.search(job, level) if job.moves else [terminal_info(job)]
        self._report(lines)
        return lines[0]

    def _report(self, lines: list[InfoDict]) -> None:
        self._send("\n".join(map(protocol.write_info, lines)))

    def _bench(self, words: list[str]) -> None:
        depth = _BENCH_DEPTH.parse(words[0]) if words else bench.DEPTH
        nodes, seconds = bench.bench(int(depth or 1))  # A coarse clock may show no time at all.
        self._send(f"{nodes} nodes {nodes / seconds if seconds else 0:.0f} nps")
