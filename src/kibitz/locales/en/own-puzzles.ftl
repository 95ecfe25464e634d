### Puzzles that are made from a player's own mistakes, and what is said of any solved puzzle.

## The task. $side is the solver's.

own-puzzle-find-safe-move = Something is threatened, and in your game you overlooked it. Find a safe move for { $side }.
own-puzzle-punish = That was your move in the game, and it was a mistake. Change sides, and punish it for { $side }.
own-puzzle-punish-with-mate = That was your move in the game, and it was a mistake. Change sides, and give checkmate for { $side }.

## Feedback on another answer than the stored solution.

own-puzzle-same-move = That is the move from your game.

## A solved puzzle. These describe the last position, which is on the board.

solved-safe = That move is sound: you have dealt with the threat.
solved-idea = { $idea ->
   *[fork] You began with a fork.
    [pin] You began by using a pin.
    [skewer] You began with a skewer.
    [discoveredAttack] You began with a discovered attack.
    [doubleCheck] You began with a double check.
    [trappedPiece] You began by trapping a piece.
}
solved-by-capture = Your { $piece } has now taken the { $captured } on { $target }.
solved-by-promotion = Your pawn has now become a { $promoted } on { $target }.
solved-by-other-move = You have found every move.
# $taken and $lost are lists of comment-piece-count.
solved-captures = { COUNT($lost) ->
    [0] In all you have taken { AND($taken) }.
   *[other] In all you have taken { AND($taken) }, and given { AND($lost) }.
}
