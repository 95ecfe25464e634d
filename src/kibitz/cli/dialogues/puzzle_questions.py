"""The questions that a player may ask at the puzzle prompt, about the puzzle that they solved."""

from kibitz.app.coach.analysis import AnalysisService
from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.cli.answers import print_answer, print_threat
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import say
from kibitz.messages import Message, translate
from kibitz.rules.errors import MoveError
from kibitz.rules.move_list import MoveText, take_move

_HELP = Message("ask-puzzle-commands")


class PuzzleQuestions:
    def __init__(self, analysis: AnalysisService, player: str) -> None:
        self._analysis, self._player = analysis, player
        self._solved: Board | None = None

    def offer(self, start: Board) -> None:
        """Makes the first position of a solved puzzle the one that questions are about."""
        if self._solved is None:
            say(_HELP, "dim")
        self._solved = start

    def run(self) -> None:
        """Takes questions until an empty line, for a puzzle that no other follows."""
        say(Message("ask-puzzle-last"), "dim")
        prompt = f"{translate(Message('ask-puzzle-prompt'))} "
        while (text := read_line(prompt)) and text.lower() not in (*QUIT_WORDS, "skip"):
            if not self.answer(text):
                say(_HELP)

    def answer(self, text: str) -> bool:
        """Answers `why MOVES` or `threat MOVES`. Returns False for any other text."""
        word, _, moves = text.partition(" ")
        if word.lower() not in ("why", "threat"):
            return False
        try:
            self._answer(moves, is_threat=word.lower() == "threat")
        except MoveError as error:
            show_refusal(error.refusal)
        except NotAllowedError as error:
            say(error.message)
        return True

    def _answer(self, moves: str, *, is_threat: bool) -> None:
        if self._solved is None:
            raise NotAllowedError(Message("ask-puzzle-not-solved"))
        board, words = self._solved.copy(), MoveText().words(moves)
        if not (words or is_threat):
            raise NotAllowedError(Message("ask-puzzle-which-move"))
        while words:
            board.push(board.parse_move(take_move(board, words)))
        is_flipped = not self._solved.turn
        if is_threat:
            threat = self._analysis.explain_threat(self._player, board)
            show_board(board, is_flipped, threat.squares)
            print_threat(board, threat)
        else:
            answer = self._analysis.explain_last_move(self._player, board)
            show_board(board, is_flipped, answer.comment.squares)
            print_answer(board, answer)
