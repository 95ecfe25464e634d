"""Prints quick games of the engine against itself as PGN, for `label_positions`.

    python -m tools.play_games 1000 > own.pgn

People resign early and seldom reach lopsided positions or long endings, which a search meets all
the time. So these games begin with random moves, and are played far on.
"""

import argparse
import random

from kibitz import Board
from kibitz.engine import Engine, Limit

RANDOM_PLIES = 8
NODES = 1200
HOPELESS = 900
STALLED_PLIES = 20


def play_game(chance: random.Random) -> Board:
    board, engine = Board(), Engine()
    engine.configure({"Hash": 1})
    while not board.is_game_over() and board.halfmove_clock < STALLED_PLIES:
        if board.ply() < RANDOM_PLIES:
            board.push(chance.choice(board.legal_moves))
            continue
        info = engine.analyse(board, Limit(nodes=NODES))
        if abs(info["score"].white().score(mate_score=10 * HOPELESS)) > HOPELESS:
            break
        board.push(info["pv"][0])
    return board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    for number in range(parser.parse_args().games):
        moves = play_game(random.Random(number)).move_stack
        print(f'[Round "{number + 1}"]\n\n{Board().variation_san(moves)} *\n')


if __name__ == "__main__":
    main()
