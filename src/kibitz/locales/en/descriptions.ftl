### Legal moves and attacked squares in words.

## A move, as it is listed or read aloud, without a full stop. $side moves $piece from the square
## $origin to the square $target. The origin is named only if another such piece could go there.
## $form is "brief" where the description follows a colon in a sentence that has named the side.

describe-pass =
    { $form ->
       *[full] { $side } passes
        [brief] passes
    }
describe-castles-kingside =
    { $form ->
       *[full] { $side } castles kingside
        [brief] castles kingside
    }
describe-castles-queenside =
    { $form ->
       *[full] { $side } castles queenside
        [brief] castles queenside
    }
describe-move =
    { $form ->
       *[full] { $side } { $piece } to { $target }
        [brief] { $piece } to { $target }
    }
describe-move-from =
    { $form ->
       *[full] { $side } { $piece } from { $origin } to { $target }
        [brief] { $piece } from { $origin } to { $target }
    }
describe-capture =
    { $form ->
       *[full] { $side } { $piece } takes on { $target }
        [brief] { $piece } takes on { $target }
    }
describe-capture-from =
    { $form ->
       *[full] { $side } { $piece } from { $origin } takes on { $target }
        [brief] { $piece } from { $origin } takes on { $target }
    }
describe-en-passant =
    { $form ->
       *[full] { $side } pawn from { $origin } takes en passant on { $target }
        [brief] pawn from { $origin } takes en passant on { $target }
    }

## $promotion is the piece that the pawn becomes.

describe-promotion =
    { $form ->
       *[full] { $side } pawn to { $target } and becomes a { $promotion }
        [brief] pawn to { $target } and becomes a { $promotion }
    }
describe-promotion-capture =
    { $form ->
       *[full] { $side } pawn takes on { $target } and becomes a { $promotion }
        [brief] pawn takes on { $target } and becomes a { $promotion }
    }
describe-promotion-capture-from =
    { $form ->
       *[full] { $side } pawn from { $origin } takes on { $target } and becomes a { $promotion }
        [brief] pawn from { $origin } takes on { $target } and becomes a { $promotion }
    }

## $move is one of the descriptions above.

describe-check = { $move }, check
describe-checkmate = { $move }, checkmate

## Notes on the moves that may surprise a beginner. $king, $rook, $taken and $target are squares.

describe-note-castling = { $side } castled: in one move, the king went to { $king } and the rook to { $rook }.
describe-note-en-passant = En passant: the pawn on { $taken } had just made a double step, so { $side }'s pawn took it as if it had stopped on { $target }.
describe-note-promotion = { $side }'s pawn reached the far end of the board and became a { $promotion }.

## What bears on a square. $pieces is a list of pieces, each with its square.

describe-attackers = { $side } attacks { $square } with { AND($pieces) }.
describe-defenders = { $side } defends { $square } with { AND($pieces) }.
describe-no-attackers = Nothing attacks { $square }.
