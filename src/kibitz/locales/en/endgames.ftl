### Why king and pawn against king is won or drawn. $side has the pawn, and $other the bare king.

endgame-won = With best play, { $side } wins.
endgame-drawn = With best play, it is a draw.

## Wins

endgame-outside-square = The { FORM($other, "adjective") } king is outside the pawn's square, so the pawn outruns him.
endgame-cannot-enter-square = The { FORM($other, "adjective") } king can't step into the pawn's square, so the pawn outruns him.
endgame-escorted = The { FORM($side, "adjective") } king guards { AND($squares) }, the rest of the pawn's way.
endgame-on-key-square = The { FORM($side, "adjective") } king stands on { $king }, a key square, from where he can lead the pawn home.
endgame-has-opposition = { $side } has the opposition: the kings face each other, and { $other } must give way. With { $side } to move, it would be a draw.
endgame-takes-opposition = The { FORM($side, "adjective") } king takes the opposition on { $target }, and then { $other } must give way.
endgame-reaches-key-square = The { FORM($side, "adjective") } king can force his way to a key square: { OR($squares) }. From there he leads the pawn home.
endgame-promotes = With the right moves, king and pawn together force the pawn through.

## Draws

endgame-pawn-taken = Nothing protects the pawn on { $target }, so the { FORM($other, "adjective") } king takes it.
endgame-stalemate-or-pawn-lost = Each of { $side }'s moves either loses the pawn or gives stalemate.
endgame-pawn-caught = The { FORM($other, "adjective") } king catches the pawn, and the { FORM($side, "adjective") } king is too far away to protect it.
endgame-in-corner = The { FORM($other, "adjective") } king is in the corner, and with a rook's pawn { $side } can't drive him away.
endgame-reaches-corner = The { FORM($other, "adjective") } king gets to the corner on { AND($squares) }, and with a rook's pawn { $side } can't drive him away.
endgame-shut-in = The { FORM($side, "adjective") } king stands in the way of his own rook's pawn, and can't force his way out to { OR($squares) }.
endgame-defender-has-opposition = { $other } has the opposition: the kings face each other, and { $side } has no move that gets through. With { $other } to move, { $side } would win.
endgame-defender-takes-opposition = The { FORM($other, "adjective") } king takes the opposition on { $target }, and then { $side } has no move that gets through.
endgame-kept-from-key-squares = The { FORM($side, "adjective") } king can't force his way to a key square ({ OR($squares) }) and keep the pawn. Moving the pawn doesn't help.
endgame-stopped = With the right moves, the { FORM($other, "adjective") } king stops the pawn.
