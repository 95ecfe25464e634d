### The exercises in which a small ending is won or held against perfect play.

played-out-tally = Moves: { $made }. Reach a draw, or hold out for { $count }.
played-out-not-compiled = Endings of four pieces need Kibitz's compiled core, which this installation lacks. Install Python's headers (python3-dev on Debian), and then Kibitz again.
played-out-too-late = From here, every winning move would let a draw be claimed. Start again.

## Solved

played-out-mated = You have won.
played-out-basic-mate = With a { $piece } against a bare king, the win is yours.
played-out-stalemate = It is stalemate, so you have your draw.
played-out-no-mate = Nobody can give mate any more, so you have your draw.
played-out-repeated = The same position has stood three times, so you have your draw.
played-out-new-queen = Each side has a queen, and neither can force a win, so you have your draw.
played-out-held =
    You have held the draw for { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, and { $side } gives up trying.

## A move that throws away the result. $side is the opponent, and $move the answer in words.

played-out-only-draws = That only draws.
played-out-loses = That loses.
played-out-cannot-mate = That leaves you too little to give mate with, so it is a draw.
played-out-repetition = That lets the same position stand for the third time, so a draw could be claimed.
played-out-takes = { $side } takes { $victim }.
played-out-promotes = { $side } makes a { $piece } on { $target }.
played-out-pawn-holds = { $move }, and you can't win the pawn without losing your { $piece } or giving stalemate.
played-out-lost-in = { $move }, and within { $moves } moves you are mated or have only your king left.

## Faults in a teacher's file

played-out-file-other-pieces = This kind needs both kings, and at most one other piece for each side. A pawn may face only a bare king, a queen or a rook, and nobody may have the right to castle.
played-out-file-over = There is nothing left to play for in this position. To mate a bare king, use kind = "ending".
played-out-file-drawn = With best play this position is a draw. Use kind = "hold", or change the position or the turn.
played-out-file-won = With best play { $side } wins this position. Change the kind, the position or the turn.
