"""One sitting at the terminal's board, from the greeting to the farewell."""

import time
from contextlib import suppress

from kibitz.app.errors import NotAllowedError
from kibitz.app.games import computer, records
from kibitz.app.games.levels import suggest_level
from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.cli.dialogues.game_announcer import GameAnnouncer
from kibitz.cli.dialogues.game_commands import GameCommands
from kibitz.cli.keyboard import is_interactive
from kibitz.cli.output import CommandError, say
from kibitz.cli.output_file import OutputFile
from kibitz.engine import EngineError
from kibitz.engine.base import BaseEngine
from kibitz.play.requests import Action
from kibitz.rules.typed_lines import take_move


class GameSession:
    def __init__(
        self,
        services: Services,
        game: Game,
        flipped: bool,
        coached: bool,
        engine: BaseEngine | None,
        pgn: OutputFile | None,
    ) -> None:
        self._services, self._engine, self._pgn = services, engine, pgn
        self._written = ""
        self._news = GameAnnouncer(is_interactive(), flipped, coached)
        self._table = GameCommands(services.games, services.players.owner, game, self._news)

    def run(self) -> None:
        self._keep_record(is_last=False)
        try:
            with (
                self._services.clock_monitor.ticking_for(self._table.game),
                suppress(KeyboardInterrupt, EOFError),
            ):
                self._table.sit_down()
                self._play()
        finally:
            self._table.refresh()
            self._keep_record(is_last=True)
        self._take_leave()

    def _play(self) -> None:
        table = self._table
        typed: list[str] = []
        while not table.game.state.ended and not table.has_quit:
            if computer.must_act(table.game.state):
                self._let_computer_act()
            elif typed:
                table.obey(take_move(table.game.state.board, typed))
            else:
                typed = self._ask()
            self._keep_record(is_last=False)

    def _ask(self) -> list[str]:
        """What was typed, unless it was meant for a position that the browser has changed."""
        table, seen = self._table, self._table.game.state.board
        line = table.ask()
        table.catch_up()
        if table.game.state.board != seen:
            say("The game has changed in the meantime, so nothing was done.", "bold")
            return []
        return table.split(line)

    def _let_computer_act(self) -> None:
        games, game = self._services.games, self._table.game
        try:
            request, delay = computer.plan(game.state, games.now_for_display(), self._engine)
        except EngineError as error:
            raise CommandError(f"{error} The game is saved: kibitz play --resume.") from error
        time.sleep(delay if self._news.interactive else 0)
        try:
            self._table.show(computer.submit(games, game, request))
        except NotAllowedError:
            self._services.clock_monitor.tick()
            self._table.catch_up()
        else:
            if request.action == Action.DECLINE_DRAW:
                say("The computer declines the draw, and the game goes on.")

    def _keep_record(self, is_last: bool) -> None:
        """A file is kept up to date, in case the process is killed. A pipe is written once."""
        output = self._pgn
        if output is None or (output.is_stream and not is_last):
            return
        if (text := records.as_pgn(self._table.game)) != self._written:
            output.write(text)
            self._written = text

    def _take_leave(self) -> None:
        game = self._table.game
        self._news.farewell(game)
        if game.state.ended and game.state.ply and self._news.interactive:
            say("To see what went well and what went wrong: kibitz review")
        if game.state.ended and game.state.settings.computer is not None:
            level, why = suggest_level(self._services.games, self._services.players.owner)
            if why:
                say(f"{why} (kibitz play --level {level})")
