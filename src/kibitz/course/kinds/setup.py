"""Turn the board the right way, and put the pieces on it."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.fields import FieldError, Squares, read_square
from kibitz.course.kinds.choices import ChoiceTask
from kibitz.course.scene import Asks, Remark, Scene, Verdict, miss, remark
from kibitz.course.task import Exercise, Task
from kibitz.reasons.names import culprit, listed, name_at, side_name
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Square
from kibitz.rules.piece import COLOR_NAMES
from kibitz.rules.squares import H1, square_name, square_rank

TURN, READY = "Turn the board", "It is ready"
_CORNER = {True: "A dark corner on your right", False: "A light corner on your right"}
_TURNED = "You gave the board a quarter turn."
_WRONG_WAY = "Not yet: the corner nearest your right hand must be a light square."
_RIGHT_WAY = "A light square is at your right hand."

_PLACE = "Place a {side} {piece}"
_TALLY = "{placed} of {total} placed"
_PLACED = "Yes, {at} is right for the {piece}."
_OCCUPIED = "The {culprit} on {at} is already there."
_WRONG_RANK = {
    True: "{side}'s pawns start on rank {rank}, in front of the other pieces.",
    False: "{side}'s {piece} starts on rank {rank}, the row nearest to that player.",
}
_WRONG_FILE = "{at} is the {owner}'s square. {rule}"
_NOT_ASKED = "That is right for a {piece}, but this one goes on {homes}."
_HAS_POSITION = "Setting up is always for the usual position. Remove white, black, fen and after."
_GOES_ON = "It goes on {homes}."
# From the corners inward, as people do it.
_RULES = {
    ROOK: "The rooks stand in the corners.",
    KNIGHT: "The knights stand next to the rooks.",
    BISHOP: "The bishops stand between the knights and the king and queen.",
    QUEEN: "The queen takes the middle square of her own colour.",
    KING: "The king stands in the middle, beside the square of the queen.",
    PAWN: "The pawns fill the row in front of the other pieces.",
}


class Orient(Exercise):
    kind: Literal["orient"]
    turned: bool = True

    def start(self, seed: int) -> "OrientTask":
        return OrientTask(self.turned)


class OrientTask(ChoiceTask):
    def __init__(self, turned: bool) -> None:
        self._turned = turned

    def scene(self) -> Scene:
        return Scene(
            Board.from_piece_map({}, kings_required=False),
            Asks.CHOICE,
            prompt=_CORNER[self._turned],
            choices=(TURN, READY),
            coordinates=False,
            turned=self._turned,
            prompt_is_seen=True,
        )

    def right_choice(self) -> str:
        return TURN if self._turned else READY

    def choose(self, choice: str) -> Remark:
        if choice == TURN:
            self._turned = not self._turned
            return Remark(Verdict.ONWARD, _TURNED)
        return miss(_WRONG_WAY, [H1]) if self._turned else remark(Verdict.SOLVED, _RIGHT_WAY, [H1])


class SetUp(Exercise):
    """Both fields are squares of the usual starting position."""

    kind: Literal["setup"]
    place: Squares
    given: Squares = ()

    def start(self, seed: int) -> "SetUpTask":
        return SetUpTask(self)

    def check(self, board: Board) -> None:
        if board != Board():
            raise FieldError("kind", _HAS_POSITION)
        for field, squares in ("place", self.place), ("given", self.given):
            for at in set(squares) - set(board.piece_map()):
                raise FieldError(field, f"No piece starts on {square_name(at)}.")
        if not self.place:
            raise FieldError("place", "Name at least one square.")
        for at in sorted(set(self.place) & set(self.given)):
            raise FieldError("place", f"{square_name(at)} is in given too. Keep it in one of them.")


class SetUpTask(Task):
    def __init__(self, exercise: SetUp) -> None:
        self._start = Board()
        self._pieces = self._start.piece_map()
        self._standing = list(exercise.given)
        self._total = len(exercise.place)
        self._waiting = sorted(exercise.place, key=self._turn_to_be_placed)

    def scene(self) -> Scene:
        standing = {at: self._pieces[at] for at in self._standing}
        board = Board.from_piece_map(standing, kings_required=False)
        tally = _TALLY.format(placed=self._total - len(self._waiting), total=self._total)
        if not self._waiting:
            return Scene(board, Asks.SQUARE, tally=tally)
        piece, name = self._pieces[self._waiting[0]], name_at(self._start, self._waiting[0])
        prompt = _PLACE.format(side=COLOR_NAMES[piece.color], piece=name)
        return Scene(board, Asks.SQUARE, prompt=prompt, tally=tally, piece=piece)

    def answer(self, text: str) -> Remark:
        try:
            at = read_square(text)
        except ValueError as error:
            return Remark(Verdict.UNCLEAR, str(error))
        if at not in self._homes():
            return self._why_not(at)
        self._waiting.remove(at)
        self._standing.append(at)
        verdict = Verdict.ONWARD if self._waiting else Verdict.SOLVED
        return remark(verdict, _PLACED, (), (), at=square_name(at), **self._names(at))

    def hints(self) -> list[Remark]:
        rule = _RULES[self._pieces[self._waiting[0]].piece_type]
        where = remark(Verdict.HINT, _GOES_ON, self._homes(), homes=self._homes_in_words())
        return [Remark(Verdict.HINT, rule), where]

    def _why_not(self, at: Square) -> Remark:
        home = self._waiting[0]
        piece, names = self._pieces[home], self._names(home)
        if at in self._standing:
            return remark(Verdict.UNCLEAR, _OCCUPIED, [at], (), **culprit(self._start, at))
        if square_rank(at) != square_rank(home):
            sentence = _WRONG_RANK[piece.piece_type == PAWN]
            return miss(sentence, [at], (), rank=square_rank(home) + 1, **names)
        if self._pieces[at] == piece:
            return remark(
                Verdict.UNCLEAR, _NOT_ASKED, (), (), homes=self._homes_in_words(), **names
            )
        owner, rule = name_at(self._start, at), _RULES[piece.piece_type]
        return miss(_WRONG_FILE, [at], at=square_name(at), owner=owner, rule=rule)

    def _homes(self) -> list[Square]:
        """Where the piece in hand may go."""
        return [at for at in self._waiting if self._pieces[at] == self._pieces[self._waiting[0]]]

    def _homes_in_words(self) -> str:
        return listed([square_name(at) for at in self._homes()], "or")

    def _names(self, at: Square) -> dict[str, str]:
        return {"side": side_name(self._pieces[at].color), "piece": name_at(self._start, at)}

    def _turn_to_be_placed(self, at: Square) -> tuple[bool, int]:
        return not self._pieces[at].color, list(_RULES).index(self._pieces[at].piece_type)
