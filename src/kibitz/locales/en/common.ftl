### Words that both Python and the browser put into other messages.

## A message shows an attribute with FORM($piece, "plural"). A translation may add any that its
## grammar needs, such as a gender or a case.

piece-pawn = pawn
    .plural = pawns
piece-knight = knight
    .plural = knights
piece-bishop = bishop
    .plural = bishops
piece-rook = rook
    .plural = rooks
piece-queen = queen
    .plural = queens
piece-king = king
    .plural = kings

side-white = White
    .adjective = white
side-black = Black
    .adjective = black

piece-on-square = the { $piece } on { $square }

## AND($items) and OR($items) use these. $others holds all but the last item, with commas between.

list-and = { $others } and { $last }
list-or = { $others } or { $last }

## What a player without a nickname is called. The server refuses a nickname that imitates these.

player-label-owner = The owner
player-label-guest = A guest

## What a game's card shows. A search finds games by the same words.

# $time is a time of day.
today-at = Today, { $time }
game-chess960 = Chess960
game-length =
    { $moves ->
        [0] No moves
        [one] { $moves } move
       *[other] { $moves } moves
    }
