### The finer points of why a game ended. Each is shown with a drawing of its own.
###
### $piece stands on the square $origin, and $target is a square. $culprit is the piece that is to
### blame, and $at is its square. $origins and $targets are lists of squares. $pieces and $checkers
### are lists of pieces, each with its square. $side and $opponent are sides. $number is a move number.

## The check of a checkmate.

detail-check-from-afar = The { $culprit } on { $at } gives check, and no legal move takes it or blocks it.
detail-check-by-knight = The knight on { $at } gives check. No legal move takes it, and a knight's check can't be blocked.
detail-check-adjacent = The { $culprit } on { $at } gives check. No legal move takes it, and there is no room to block it.
detail-check-double = The king is in check from { AND($checkers) } at once. Only moving him could help.

## Why the king cannot move, in checkmate and in stalemate. $victim is the piece that he would take.

detail-flight-attacked = The king can't go to { OR($targets) }: he would be attacked by the { $culprit } on { $at }.
detail-flight-attacked-by-pinned = The king can't go to { OR($targets) }. The { $culprit } on { $at } is pinned, but a pinned piece still guards against a king.
detail-flight-kings-adjacent = The king can't go to { OR($targets) }: kings can never stand side by side.
detail-flight-protected = The king can't take the { $victim } on { $target }: the { $culprit } on { $at } protects it.
detail-flight-protected-by-pinned = The king can't take the { $victim } on { $target }: the { $culprit } on { $at } protects it. The { $culprit } is pinned, but a pinned piece still guards against a king.
detail-flight-along-check = The king can't step back to { $target }: once he moves, the { $culprit } on { $at } reaches that square too.
detail-flight-own-piece = The king's own { $culprit } stands in his way on { $at }.
detail-flight-own-pieces = The king's own pieces stand in his way on { AND($targets) }.
detail-flight-castling = Castling is no escape: a king may not castle out of check.

## Why no other piece can stop the check. $checker gives it from the square $checker_at.

detail-defence-pinned-capture = The { $piece } on { $origin } can't take the { $checker }, because it is pinned: moving would expose the king to the { $culprit } on { $at }.
detail-defence-pinned-block = The { $piece } on { $origin } can't block on { OR($targets) }, because it is pinned: moving would expose the king to the { $culprit } on { $at }.
detail-defence-takes-one = Taking the { $checker } on { $checker_at } stops only one check. The { $culprit } on { $at } is checking too.
detail-defence-blocks-one = Blocking on { OR($targets) } stops only one check. The { $culprit } on { $at } is checking too.
detail-defence-pawn-straight = The pawn on { $origin } can't take the { $checker }: a pawn takes diagonally, never straight ahead.
detail-defence-en-passant = Taking en passant on { OR($targets) } is no help: the { $culprit } on { $at } would be attacking the king.

## Stalemate. $king is the king's square.

detail-stalemate-no-check = Nothing attacks the king on { $king }, so this is not checkmate.
detail-stalemate-lone-king = { $side } has no other piece to move.
detail-stalemate-pinned = The { $piece } on { $origin } is pinned: moving it would expose the king to the { $culprit } on { $at }.
detail-stalemate-en-passant = The pawn on { $origin } is blocked, and taking en passant would expose the king to the { $culprit } on { $at }.
detail-stalemate-pawns =
    { COUNT($origins) ->
        [1] The pawn on { $origins } is blocked, and has nothing to take.
       *[other] The pawns on { AND($origins) } are blocked, and have nothing to take.
    }
detail-stalemate-shut-in = { $side }'s own pieces leave no free square for { AND($pieces) }.

## When a repeated position stood on the board. $occurrence runs from 1 to 5.

detail-repetition-at-start = The first time: at the start of the game.
detail-repetition =
    { $occurrence ->
        [1] The first time: after { $side }'s move { NUMBER($number, useGrouping: 0) }.
        [2] The second time: after { $side }'s move { NUMBER($number, useGrouping: 0) }.
        [3] The third time: after { $side }'s move { NUMBER($number, useGrouping: 0) }.
        [4] The fourth time: after { $side }'s move { NUMBER($number, useGrouping: 0) }.
       *[5] The fifth time: after { $side }'s move { NUMBER($number, useGrouping: 0) }.
    }

## When the count of fifty or seventy-five moves began. $victim was taken on the square $taken.

detail-count-since-capture = The count began after move { NUMBER($number, useGrouping: 0) }, when { $side }'s { $piece } took the { $victim } on { $taken }.
detail-count-since-pawn-move = The count began after move { NUMBER($number, useGrouping: 0) }, when { $side }'s pawn went to { $target }.
detail-count-since-start = Nothing has been taken, and no pawn has moved, since the start of the game.
detail-count-unknown = The count began before this position was set up, so the last capture or pawn move is not known.

## $side has too few pieces to mate. $shade is "light" or "dark", for its bishops' squares.

detail-material-only-kings = Only the kings are left, and a king can never give check.
detail-material-king = { $side } has only a king, and a king can never give check.
detail-material-knight = { $side }'s king and knight can't close every square around a lone king: in check, he always has somewhere to go.
detail-material-knight-against-queen = { $side }'s knight could mate only a king hemmed in by his own pieces. But a queen that hemmed him in could always take the knight.
detail-material-bishop =
    { $shade ->
        [light] { $side }'s bishop keeps to the light squares, so { $opponent }'s king could always step out of check onto a dark one.
       *[dark] { $side }'s bishop keeps to the dark squares, so { $opponent }'s king could always step out of check onto a light one.
    }
detail-material-bishops =
    { $shade ->
        [light] { $side }'s bishops all keep to the light squares, so { $opponent }'s king could always step out of check onto a dark one.
       *[dark] { $side }'s bishops all keep to the dark squares, so { $opponent }'s king could always step out of check onto a light one.
    }
detail-material-bishop-against-major =
    { $shade ->
        [light] { $side } can give check only on the light squares. { $opponent } could always step onto a dark one, block the check or take the bishop.
       *[dark] { $side } can give check only on the dark squares. { $opponent } could always step onto a light one, block the check or take the bishop.
    }

## The position is locked, so $side can never mate.

detail-lock-pawns =
    { COUNT($origins) ->
        [1] The pawn on { $origins } is stuck for good: it can never move or be taken.
       *[other] The pawns on { AND($origins) } are stuck for good: they can never move or be taken.
    }
detail-lock-pieces = Nothing can ever free { AND($pieces) }.
detail-lock-no-promotion = No pawn can ever get through to be promoted.
detail-lock-no-check = Wherever { $opponent }'s king can get to, { $side } can never give him check.
detail-lock-always-escapes = Even if { $side } gave check, { $opponent }'s king would always have a square to go to.
detail-lock-fixed-king = { $opponent }'s king can never move again, and { $side } can never give him check.

## The few legal moves of $side. $victim stands on the square $taken.

detail-forced-capture = { $side } has only one legal move: the { $piece } on { $origin } must take the { $victim } on { $taken }.
detail-forced-move = { $side } has only one legal move: the { $piece } on { $origin } must go to { $target }.
detail-forced-castling = { $side } has only one legal move: to castle.
detail-forced-promotion = { $side }'s only legal move is to promote the pawn on { $origin }.
detail-forced-captures = Every legal move of { $side }'s takes the { $victim } on { $taken }.
# $count is 2, 3 or 4.
detail-forced-few =
    { $count ->
        [2] { $side } has only two legal moves.
        [3] { $side } has only three legal moves.
       *[4] { $side } has only four legal moves.
    }

## How every line of play ends before $side could mate.

detail-lines-stalemate = Whatever is played, the game ends in stalemate.
detail-lines-mated = Whatever is played, { $opponent } gives checkmate first.
detail-lines-material = Whatever is played, { $side } is left with too little to give checkmate.
detail-lines-locked = Whatever is played, the position locks, and { $side } can't give checkmate.
detail-lines-mixed = No series of legal moves, good or bad, ends with { $side } giving checkmate.

## A loss on time against very few pieces. $king is the square of the mated king.

detail-timeout-rule = Running out of time loses if checkmate is still possible, even when it would take very bad moves.
detail-timeout-mate = Here is one way: on move { NUMBER($number, useGrouping: 0) }, { $side }'s { $piece } goes to { $target }, and the king on { $king } is checkmated.
detail-timeout-mate-by-promotion = Here is one way: on move { NUMBER($number, useGrouping: 0) }, { $side }'s pawn becomes a { $piece } on { $target }, and the king on { $king } is checkmated.
detail-timeout-promotion = On the way, { $side }'s pawn becomes a { $piece } on { $target }.
detail-timeout-hemmed-in = In that checkmate, the king is hemmed in by his own side: { AND($pieces) }.
