"""The main loop of a game in the terminal, in which the player and the computer take turns."""

import time
from contextlib import suppress

from kibitz.app.errors import NotAllowedError
from kibitz.app.games import computer, records
from kibitz.app.games.service import Game
from kibitz.app.services import Services
from kibitz.cli.dialogues.game_announcer import GameAnnouncer
from kibitz.cli.dialogues.game_commands import GameCommands
from kibitz.cli.keyboard import is_interactive
from kibitz.cli.output import CommandError, say
from kibitz.cli.output_file import OutputFile
from kibitz.engine import EngineError
from kibitz.engine.base import BaseEngine
from kibitz.messages import Message, paragraph
from kibitz.play.requests import Action
from kibitz.rules.move_list import take_move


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
        self._announcer = GameAnnouncer(is_interactive(), flipped, coached)
        self._commands = GameCommands(services, game, self._announcer)

    def run(self) -> None:
        self._write_pgn(is_last=False)
        try:
            with (
                self._services.clock_monitor.ticking_for(self._commands.game),
                suppress(KeyboardInterrupt, EOFError),
            ):
                self._commands.start()
                self._play()
        finally:
            self._commands.refresh()
            self._write_pgn(is_last=True)
        self._print_summary()

    def _play(self) -> None:
        commands = self._commands
        typed: list[str] = []
        while not commands.game.state.ended and not commands.has_quit:
            if computer.must_act(commands.game.state):
                self._let_computer_act()
            elif typed:
                commands.execute(take_move(commands.game.state.board, typed))
            else:
                typed = self._ask()
            self._write_pgn(is_last=False)

    def _ask(self) -> list[str]:
        """Returns what was typed, unless the browser has changed the position meanwhile."""
        commands, seen = self._commands, self._commands.game.state.board
        line = commands.ask()
        commands.catch_up()
        if commands.game.state.board != seen:
            say(Message("play-changed-meanwhile"), "bold")
            return []
        return commands.split(line)

    def _let_computer_act(self) -> None:
        games, game = self._services.games, self._commands.game
        try:
            request, delay = computer.plan(game.state, games.now_for_display(), self._engine)
        except EngineError as error:
            raise CommandError(
                paragraph(error.message, Message("play-saved-after-error"))
            ) from error
        time.sleep(delay if self._announcer.interactive else 0)
        try:
            self._commands.show(computer.submit(games, game, request))
        except NotAllowedError:
            self._services.clock_monitor.tick()
            self._commands.catch_up()
        else:
            if request.action == Action.DECLINE_DRAW:
                say(Message("play-computer-declines"))

    def _write_pgn(self, is_last: bool) -> None:
        """Keeps a file up to date, in case the process is killed. A pipe is written only once."""
        output = self._pgn
        if output is None or (output.is_stream and not is_last):
            return
        if (text := records.as_pgn(self._commands.game)) != self._written:
            output.write(text)
            self._written = text

    def _print_summary(self) -> None:
        game = self._commands.game
        self._announcer.print_summary(game)
        if game.state.ended and game.state.ply and self._announcer.interactive:
            say(Message("play-try-review"))
        if game.state.ended and game.state.settings.character and not self._engine:
            outcome = self._services.opponents.outcome(self._services.players.owner, game)
            self._announcer.print_outcome(outcome)
