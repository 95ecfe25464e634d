"""Feeds the FEN, move and PGN readers whatever libFuzzer makes up. `make fuzz` runs it.

Beside any memory error, it stops at an exception other than the documented ones, and at a
value that does not survive being written and read again.
"""

import io
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["kibitz"]):
    from kibitz import Board, explain, pgn
    from kibitz.pgn.validation import find_problems
    from kibitz.rules.pasted_fen import find_fen

CROWDED = "r3k2r/1P4p1/8/3pP3/8/1N3N2/6p1/R3K2R w KQkq d6 0 9"
SEEDS = [
    f"0{CROWDED}",
    "0bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w GEge - 0 1",
    "1exd6 O-O-O bxa8=Q+ Nbd4 e1g1 ♘f3-d4 b8(N) --",
    '2[Event "a \\" b"]\r\n\r\n1. e4! {[%clk 0:01:00]} (1. d4 $2 ; c\n) 1... e5 2. Sf3 ½-½',
    f'2[FEN "{CROWDED}"]\n[Variant "Chess960"]\n\n9. exd6 e.p. 0-0 *\n\n1.e4 e5 1-0',
    '2Game 1: "1) d2 - d4 Cf6 (=) 2) Ff4+-→ e5 3) de <> 4- Rd2" Black resigns\n1;E4;E5\n2;NF3',
    '2[pgn][Result "0-0"]\n1. e4 {[%eval -#6,9][%clk0:04:31]} \u041af6 } ; 2. d4\n0-0[/pgn]',
    f"0https://lichess.org/editor/{CROWDED.replace(' ', '_')}",
    '04k3/8/8/8/8/8/8/4K3 w - - 1 2 bm Ke2; id "a";',
]


def try_fen(text: str) -> None:
    with suppress(ValueError):
        Board.from_epd(text)
    text = find_fen(text)
    for chess960 in (False, True):
        try:
            board = Board(text, chess960=chess960, kings_required=False)
        except ValueError:
            continue
        assert Board(board.fen(), chess960=chess960, kings_required=False) == board
        for move in board.legal_moves:
            assert board.parse_san(board.san(move)) == move
            board.push(move)
            board.pop()


def try_moves(text: str) -> None:
    board = Board(CROWDED)
    for word in text.split(" ")[:20]:
        explain(board, word)
        for parse in (board.parse_uci, board.parse_san, board.parse_move):
            with suppress(ValueError):
                board.push(parse(word))


def try_pgn(data: bytes) -> None:
    with suppress(pgn.UnreadableFileError):
        for game in pgn.read_games(io.BytesIO(data)):
            moves = game.mainline_moves()
            assert moves == [node.move for node in game.mainline()]
            find_problems(game)
            for node in game.mainline():
                node.eval(), node.clock(), node.emt(), node.arrows()
            (again,) = pgn.read_games(io.StringIO(str(game)))
            assert again.mainline_moves() == moves


def try_input(data: bytes) -> None:
    """Feeds the input to one of the readers, which its first byte chooses."""
    text = data[1:].decode(errors="surrogateescape")
    if data[:1] == b"0":
        try_fen(text)
    elif data[:1] == b"1":
        try_moves(text)
    else:
        try_pgn(data[1:])


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (folder / f"seed-{number}").write_bytes(seed.encode())
    atheris.Setup(sys.argv, try_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
