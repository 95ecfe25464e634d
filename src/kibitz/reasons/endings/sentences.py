"""What the board lets Kibitz say about an ending, beyond the plain sentence of its kind.

Each is a whole template, whose blanks take only names, squares and numbers. Both players read
them, so none says "you".
"""

CHECKMATE = (
    "Checkmate, {winner} wins: {loser}'s king is attacked by {checkers}, and no move can save him."
)
CHECK = {
    "blockable": "The {culprit} on {at} gives check, and no legal move takes it or blocks it.",
    "knight": "The knight on {at} gives check. "
    "No legal move takes it, and a knight's check can't be blocked.",
    "adjacent": "The {culprit} on {at} gives check. "
    "No legal move takes it, and there is no room to block it.",
    "several": "The king is in check from {checkers} at once. Only moving him could help.",
}
FLIGHT = {
    "attacked": "The king can't go to {targets}: he would be attacked by the {culprit} on {at}.",
    "attacked_by_pinned": "The king can't go to {targets}. "
    "The {culprit} on {at} is pinned, but a pinned piece still guards against a king.",
    "kings_touch": "The king can't go to {targets}: kings can never stand side by side.",
    "protected": "The king can't take the {victim} on {targets}: "
    "the {culprit} on {at} protects it.",
    "protected_by_pinned": "The king can't take the {victim} on {targets}: "
    "the {culprit} on {at} protects it. "
    "The {culprit} is pinned, but a pinned piece still guards against a king.",
    "along_line": "The king can't step back to {targets}: "
    "once he moves, the {culprit} on {at} reaches that square too.",
    "own_piece": "The king's own {culprit} stands in his way on {at}.",
    "own_pieces": "The king's own pieces stand in his way on {targets}.",
    "castling": "Castling is no escape: a king may not castle out of check.",
}
DEFENCE = {
    "pinned_take": "The {piece} on {origin} can't take the {checker}, because it is pinned: "
    "moving would expose the king to the {culprit} on {at}.",
    "pinned_block": "The {piece} on {origin} can't block on {targets}, because it is pinned: "
    "moving would expose the king to the {culprit} on {at}.",
    "took_one": "Taking the {checker} on {checker_at} stops only one check. "
    "The {culprit} on {at} is checking too.",
    "blocked_one": "Blocking on {targets} stops only one check. "
    "The {culprit} on {at} is checking too.",
    "straight_ahead": "The pawn on {origin} can't take the {checker}: "
    "a pawn takes diagonally, never straight ahead.",
    "en_passant": "Taking en passant on {targets} is no help: "
    "the {culprit} on {at} would be attacking the king.",
}
STUCK = {
    "no_check": "Nothing attacks the king on {at}, so this is not checkmate.",
    "alone": "{side} has no other piece to move.",
    "pinned": "The {piece} on {origin} is pinned: "
    "moving it would expose the king to the {culprit} on {at}.",
    "en_passant": "The pawn on {origin} is blocked, "
    "and taking en passant would expose the king to the {culprit} on {at}.",
    "pawn": "The pawn on {origins} is blocked, and has nothing to take.",
    "pawns": "The pawns on {origins} are blocked, and have nothing to take.",
    "shut_in": "{side}'s own pieces leave no free square for {pieces}.",
}

REPETITION = {
    3: "A draw was claimed: the same position has stood on the board three times, "
    "with {side} to play, at moves {numbers}.",
    5: "A draw: the same position has now stood on the board five times, "
    "with {side} to play, at moves {numbers}.",
}
MOMENT_AT_START = "The first time: at the start of the game."
MOMENTS = (
    "The first time: after {side}'s move {number}.",
    "The second time: after {side}'s move {number}.",
    "The third time: after {side}'s move {number}.",
    "The fourth time: after {side}'s move {number}.",
    "The fifth time: after {side}'s move {number}.",
)
QUIET_MOVES = {
    50: "A draw was claimed: each side has made fifty moves without a capture or a pawn move. "
    "The last one was {side}'s move {number}.",
    75: "A draw: each side has made seventy-five moves without a capture or a pawn move. "
    "The last one was {side}'s move {number}.",
}
COUNT_BEGAN = {
    "capture": "The count began after move {number}, "
    "when {side}'s {piece} took the {victim} on {at}.",
    "pawn": "The count began after move {number}, when {side}'s pawn went to {at}.",
    "start": "Nothing has been taken, and no pawn has moved, since the start of the game.",
    "unknown": "The count began before this position was set up, "
    "so the last capture or pawn move is not known.",
}

LOCKED_DRAW = "A draw: the position is locked for good, so neither side could ever give checkmate."
DRAWN_RESIGNATION = "A draw: {other} resigned, but {side} could never have given checkmate."
MATERIAL = {
    "kings": "Only the kings are left, and a king can never give check.",
    "king": "{side} has only a king, and a king can never give check.",
    "knight": "{side}'s king and knight can't close every square around a lone king: "
    "in check, he always has somewhere to go.",
    "knight_against_queen": "{side}'s knight could mate only a king hemmed in by his own pieces. "
    "But a queen that hemmed him in could always take the knight.",
    "bishop": "{side}'s bishop keeps to the {shade} squares, "
    "so {other}'s king could always step out of check onto a {other_shade} one.",
    "bishops": "{side}'s bishops all keep to the {shade} squares, "
    "so {other}'s king could always step out of check onto a {other_shade} one.",
    "bishop_against_major": "{side} can give check only on the {shade} squares. {other} could "
    "always step onto a {other_shade} one, block the check or take the bishop.",
}
LOCK = {
    "pawn": "The pawn on {origins} is stuck for good: it can never move or be taken.",
    "pawns": "The pawns on {origins} are stuck for good: they can never move or be taken.",
    "pieces": "Nothing can ever free {pieces}.",
    "no_promotion": "No pawn can ever get through to be promoted.",
    "no_check": "Wherever {other}'s king can get to, {side} can never give him check.",
    "no_net": "Even if {side} gave check, {other}'s king would always have a square to go to.",
    "fixed_king": "{other}'s king can never move again, and {side} can never give him check.",
}
FORCED = {
    "take": "{side} has only one legal move: "
    "the {piece} on {origin} must take the {victim} on {at}.",
    "move": "{side} has only one legal move: the {piece} on {origin} must go to {target}.",
    "castle": "{side} has only one legal move: to castle.",
    "promote": "{side}'s only legal move is to promote the pawn on {origin}.",
    "all_take": "Every legal move of {side}'s takes the {victim} on {at}.",
    "few": "{side} has only {count} legal moves.",
}
LINES_END = {
    "stalemate": "Whatever is played, the game ends in stalemate.",
    "mated": "Whatever is played, {other} gives checkmate first.",
    "material": "Whatever is played, {side} is left with too little to give checkmate.",
    "locked": "Whatever is played, the position locks, and {side} can't give checkmate.",
    "mixed": "No series of legal moves, good or bad, ends with {side} giving checkmate.",
}

TIMEOUT = (
    "{loser} ran out of time, so {winner} wins. "
    "Even with so little, {winner} could still have given checkmate."
)
STILL_POSSIBLE = {
    "rule": "Running out of time loses if checkmate is still possible, "
    "even when it would take very bad moves.",
    "mate": "Here is one way: on move {number}, {winner}'s {piece} goes to {target}, "
    "and the king on {king} is checkmated.",
    "promoting_mate": "Here is one way: on move {number}, {winner}'s pawn becomes a {piece} on "
    "{target}, and the king on {king} is checkmated.",
    "promotion": "On the way, {side}'s pawn becomes a {piece} on {target}.",
    "hemmed_in": "In that checkmate, the king is hemmed in by his own side: {pieces}.",
}
