### Why a learner's legal move misses the goal of an exercise.
###
### $piece is the kind of piece that the learner moved ("rook"), and $target is where a piece goes.
### $attacker, $blocker and $defender name a piece with its square ("the rook on a1"). $king is the
### square of a king.

## Check, checkmate and stalemate

goal-not-check = Nothing attacks the king on { $king }, so it is not check.
# $checkers lists pieces with their squares.
goal-in-check = The king on { $king } is in check from { AND($checkers) }.
goal-king-shielded = { CAPITALIZE($blocker) } stands between your { $piece } and the king, so it is not check.
# $checker names a piece with its square.
goal-single-check = That is check, but only from { $checker }.
# $checker is a kind of piece.
goal-checker-taken = That is check, but { $defender } takes the { $checker }.
goal-king-escapes = That is check, but the king escapes to { $target }.
goal-check-blocked = That is check, but { $defender } blocks it on { $target }.
goal-stalemated = That is stalemate, a draw: { $side } has no legal move, but is not in check.
# $move describes a move without its side ("king to h7").
goal-can-still-move = { $side } still has a legal move: { $move }.
goal-escaped-by-moving-away = That is legal, but it moves the king away. There is another answer to this check.
goal-escaped-by-blocking = That is legal, but it blocks the check. There is another answer to it.
goal-escaped-by-capturing = That is legal, but it takes the attacker. There is another answer to this check.
goal-no-pin = From { $target }, your { $piece } pins nothing. It needs a line to the king on { $king } with exactly one enemy piece on it.

## Special moves

goal-only-king-moved = That is an ordinary king move, and after it he may never castle. To castle, move him two squares toward the rook.
goal-not-castling = That moves only your { $piece }. To castle, move the king two squares toward the rook.
goal-went-kingside = That is castling on the kingside. The queenside is toward the a-file.
goal-went-queenside = That is castling on the queenside. The kingside is toward the h-file.
goal-en-passant-gone = That is legal, but now the chance has gone: the pawn on { $square } could be taken en passant only on this move.
goal-not-promoted = Your { $piece } is on { $target }, and no pawn has reached the far end.

## Material. $gain and $best count points, and $gain may be negative. $victim is a kind of piece.

goal-nothing-taken = Nothing stood on { $target }, so your { $piece } took nothing.
goal-taken-back = { CAPITALIZE($attacker) } takes back. Counting both sides' captures, your move comes to { $gain } in points, and another comes to { $best }.
goal-smaller-capture = That wins { $gain } in points, but another capture wins { $best }.
goal-loses-material = Now { $attacker } takes your { $victim } on { $target }, and { $side } comes out ahead.
goal-allows-mate = Now { $attacker } goes to { $target }, and that is checkmate.

## Draws

# Here $piece names a piece with its square.
goal-mate-still-possible = { $side } still has { $piece }, so checkmate is still possible.
goal-first-time = That position is new, so nothing is repeated.
goal-second-time = That position has now stood twice. A claim needs three times.
goal-count-goes-on = Your { $piece } took nothing and is no pawn, so the count goes on.

## The opening

goal-no-centre-pawn = That puts no pawn in the centre, which is d4, e4, d5 and e5.
goal-not-a-minor-piece = That moves your { $piece }, and brings no knight or bishop into play.
goal-already-developed = That { $piece } was already in play, while others are still at home.
goal-knight-on-edge = On the edge, your knight reaches few squares. Aim it at the centre.
