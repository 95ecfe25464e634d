### Help during a game against the computer, and hints for puzzles.

## Hints. $piece moves from $origin to $target. $captured and $promoted are pieces too.

hint-piece = Look at your { $piece } on { $origin }.
hint-move = Move your { $piece } from { $origin } to { $target }.
hint-capture = Take the { $captured } on { $target } with your { $piece } on { $origin }.
hint-castling = Castle: move your king from { $origin } to { $target }.
hint-en-passant = Take en passant: move your pawn from { $origin } to { $target }.
hint-promotion = Move your pawn from { $origin } to { $target }, and make it a { $promoted }.
hint-unavailable = There is too much going on here for Kibitz to work out a hint.

## $pieces is a list of warning-attacked-piece.

warning-attacked = Your { AND($pieces) } { COUNT($pieces) ->
    [one] is
   *[other] are
} under attack.
warning-attacked-piece = { $piece } on { $square }

## After a bad move. The opponent's $piece can reply from $origin to $target.

warning-hanging = That leaves your { $captured } on { $target } to be taken by the { $piece } on { $origin }.
warning-mate-in-one = That allows checkmate: the { $piece } on { $origin } can go to { $target }.
warning-mate-in-two = That allows checkmate in two moves. First the { $piece } on { $origin } goes to { $target }.
