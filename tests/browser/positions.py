"""Games and positions that several tests start from."""

PINNED_KNIGHT = "d4 e6 c4 Nf6 Nc3 Bb4"
FOOLS_MATE = "f3 e5 g4 Qh4"
PROMOTION = "8/P6k/8/8/8/8/7p/K7 w - - 0 1"
FIFTY_MOVES_NEXT = "7k/8/8/8/8/8/8/KR6 w - - 99 80"
