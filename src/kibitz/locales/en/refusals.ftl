### Why a move cannot be played. These speak to the player who tried it.
###
### $piece is the piece that would move, from the square $origin to the square $target.
### $culprit is the piece that is to blame, and $at is its square. $culprits is a list of pieces,
### each with its square. $number is a move number.

## Text that names no single move. $text is what was typed, in quotation marks.

refusal-unreadable = { $text } is not a move that I can read. Name two squares, like e2 e4.
refusal-no-text = No move was given. Name two squares, like e2 e4.
# $notation is "SAN" or "UCI", and $proper is the same move in that notation.
refusal-wrong-notation = { $text } is not how { $notation } writes a move. That move is { $proper }.
refusal-not-a-written-move = { $text } is not a move. If it is a remark, put it in braces.
refusal-unknown-letters = { $text } has a letter that names no piece in the language of this game's other moves.
# $king is the king's square.
refusal-castling-as-step = The king can't step from { $king } to { $target }. Castling is written O-O or O-O-O.
refusal-pass = You can't pass in chess: on your turn you must move.
# $choices is a list of moves.
refusal-ambiguous = That fits more than one move. Say which: { OR($choices) }.
refusal-two-readings = Its letters can be read as { OR($choices) }. Write the one that was played, in English letters.

## The player has no such piece. $file is a letter, and $rank is a number.

refusal-empty-square = There is no piece on { $origin }.
refusal-no-piece = You have no { $piece } on the board.
refusal-no-piece-on-square = You have no { $piece } on { $origin }.
refusal-no-piece-on-file = You have no { $piece } on the { $file }-file.
refusal-no-piece-on-rank = You have no { $piece } on rank { $rank }.
refusal-no-pawn-to-take = You have no pawn that could take on { $target }.
# $owner and $mover are sides.
refusal-opponent-piece = The { $piece } on { $origin } is { $owner }'s, and it is { $mover }'s turn.

## How the pieces move.

refusal-same-square = Your { $piece } is already on { $origin }.
refusal-knight-shape = Your knight on { $origin } can't reach { $target }. A knight moves in an L: two squares one way, then one to the side.
refusal-bishop-shape = Your bishop on { $origin } can't reach { $target }. A bishop moves only along diagonals.
refusal-rook-shape = Your rook on { $origin } can't reach { $target }. A rook moves only straight forward, back or sideways.
refusal-queen-shape = Your queen on { $origin } can't reach { $target }. A queen moves along one line: straight or diagonal.
refusal-king-shape = Your king on { $origin } can't reach { $target }. A king moves one square at a time.
refusal-blocked-by-own = Your own { $culprit } on { $at } is in the way, and a { $piece } can't jump.
refusal-blocked-by-enemy = The { $culprit } on { $at } is in the way, and a { $piece } can't jump.
refusal-own-piece = Your own { $culprit } is on { $at }, and you can't take your own pieces.
refusal-rook-onto-king = Your own king is on { $at }. To castle, move the king, and the rook will follow.

## How pawns move.

refusal-pawn-sideways = Your pawn on { $origin } can't go to { $target }: a pawn never moves sideways.
refusal-pawn-too-far = Your pawn on { $origin } can't reach { $target }. A pawn moves one square forward, or two from its starting square.
refusal-pawn-shape = Your pawn on { $origin } can't reach { $target }. A pawn moves straight forward, and takes one square diagonally forward.
refusal-pawn-backward = Your pawn on { $origin } can't go to { $target }: a pawn never moves backward.
refusal-pawn-double-step = A pawn may go two squares only from its starting square. From { $origin }, it moves one at a time.
refusal-pawn-blocked-by-own = Your own { $culprit } on { $at } blocks your pawn.
refusal-pawn-jump = The { $culprit } on { $at } blocks your pawn, and a pawn can't jump.
refusal-pawn-takes-straight = The { $culprit } on { $at } blocks your pawn. A pawn takes diagonally, never straight ahead.
refusal-pawn-nothing-to-take = A pawn goes diagonally only to take a piece, and there is nothing on { $target }.

## En passant. $at is the square beside the player's pawn.

refusal-en-passant-not-a-pawn = There is nothing to take on { $target }. Only a pawn can be taken en passant, not the { $culprit } on { $at }.
refusal-en-passant-too-late = Too late for en passant: that pawn reached { $at } on move { NUMBER($number, useGrouping: 0) }, and could only be taken straight away.
refusal-en-passant-not-last-move = No en passant: the pawn on { $at } did not make a double step on the last move.
refusal-en-passant-unknown = En passant is allowed only straight after a double step, and this position does not say that the pawn on { $at } has just made one.
refusal-en-passant-came-later = No en passant: that pawn made its double step on move { NUMBER($number, useGrouping: 0) }, before your pawn stood beside it.
refusal-en-passant-single-step = No en passant: that pawn came to { $at } by a single step on move { NUMBER($number, useGrouping: 0) }. Only a double step can be taken in passing.
refusal-en-passant-after-capture = No en passant: that pawn came to { $at } by a capture on move { NUMBER($number, useGrouping: 0) }. Only a double step can be taken in passing.

## The right to castle. $rook is the rook's starting square.

refusal-castling-again = You can't castle again: you castled on move { NUMBER($number, useGrouping: 0) }.
refusal-castling-king-moved = You can't castle any more: your king moved on move { NUMBER($number, useGrouping: 0) }.
refusal-castling-rook-moved = You can't castle on that side any more: your rook left { $rook } on move { NUMBER($number, useGrouping: 0) }.
refusal-castling-rook-taken = You can't castle on that side: your rook on { $rook } was taken on move { NUMBER($number, useGrouping: 0) }.
refusal-castling-no-king = You can't castle: you have no king on this board.
refusal-castling-king-away = You can't castle: your king is not on his starting square.
refusal-castling-no-rook = You can't castle on that side: you have no rook on { $rook }.
refusal-castling-no-right = You can't castle on that side: this position was set up without that right.
refusal-castling-chess960 = To castle in Chess960 on a screen, move your king onto the rook on { $rook }.

## What prevents castling for now. $square is the one that is attacked.

refusal-castling-blocked =
    { COUNT($culprits) ->
        [1] You can't castle yet: { $culprits } is in the way.
       *[other] You can't castle yet: { AND($culprits) } are in the way.
    }
refusal-castling-in-check = You can't castle out of check, and the { $culprit } on { $at } is checking your king.
refusal-castling-through-check = Your king would cross { $square }, which the { $culprit } on { $at } attacks.
refusal-castling-into-check = Castling would put your king on { $square }, in check from the { $culprit } on { $at }.

## The king would move into check. $victim is the piece that he would take.

refusal-king-attacked = Your king can't go to { $target }: the { $culprit } on { $at } attacks that square.
refusal-king-attacked-by-pinned = The { $culprit } on { $at } attacks { $target }. The { $culprit } is pinned, but a pinned piece still guards against a king.
refusal-king-takes-protected = The { $culprit } on { $at } protects that { $victim }, so your king can't take it.
refusal-king-takes-protected-by-pinned = The { $culprit } on { $at } protects that { $victim }. The { $culprit } is pinned, but a pinned piece still guards against a king.
refusal-kings-adjacent = Kings can never stand side by side, and { $target } is next to the king on { $at }.
refusal-king-along-check = Your king would still be in check on { $target }: once he steps back, the { $culprit } on { $at } reaches that square too.

## The king would stay in check. $stopped is the piece whose check the move does stop.

refusal-check-ignored = Your king is in check from the { $culprit } on { $at }, and that move doesn't stop it.
refusal-check-unblockable = Your king is in check from the { $culprit } on { $at }, and that check can't be blocked. Only taking the { $culprit } or moving your king could stop it.
refusal-double-check = Your king is in double check, from { AND($culprits) }. Only a king move can stop both.
refusal-double-check-takes-one = Taking the { $stopped } stops only one check. The { $culprit } on { $at } is checking too, so your king must move.
refusal-double-check-blocks-one = Blocking the { $stopped } stops only one check. The { $culprit } on { $at } is checking too, so your king must move.
refusal-pass-in-check = You can't pass: your king is in check from the { $culprit } on { $at }.

## Pins.

refusal-pinned = Your { $piece } on { $origin } is pinned: moving it would expose your king to the { $culprit } on { $at }.
refusal-pinned-to-line = Your { $piece } on { $origin } is pinned: leaving its line would expose your king to the { $culprit } on { $at }.
refusal-pinned-in-check = That would stop the check, but your { $piece } on { $origin } is pinned: moving it would expose your king to the { $culprit } on { $at }.
# $taken is the square of the pawn that would be taken.
refusal-pinned-en-passant = Taking en passant would clear both { $origin } and { $taken }, and expose your king to the { $culprit } on { $at }.

## Promotion.

# $example is the same move with a promotion to a queen.
refusal-promotion-missing = A pawn that reaches { $target } must become a queen, rook, bishop or knight. Say which, like { $example }.
refusal-promotion-to-king = A pawn can't become a king. Choose a queen, rook, bishop or knight.
refusal-promotion-to-pawn = A pawn can't stay a pawn on the last rank. Choose a queen, rook, bishop or knight.
refusal-promotion-too-early = A pawn is promoted only at the far end of the board, and { $target } is short of it.
refusal-promotion-not-a-pawn = Only a pawn can be promoted, not your { $piece } on { $origin }.
