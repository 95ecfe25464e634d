### Errors in a position, a square or a move that was given as text.
###
### $text is the faulty part, in quotation marks.

## FEN. $rank is a rank's number.

notation-fen-empty = The FEN is empty.
notation-fen-too-long = This is no FEN: it is longer than { NUMBER($limit, useGrouping: 0) } characters.
notation-fen-rank-count = A FEN begins with 8 ranks parted by slashes, but { $text } has { $count }.
notation-fen-symbol = Rank { $rank } of the FEN has { $text }, which is no piece or gap.
notation-fen-rank-length =
    { $count ->
        [one] Rank { $rank } of the FEN, { $text }, has 1 square instead of 8.
       *[other] Rank { $rank } of the FEN, { $text }, has { NUMBER($count, useGrouping: 0) } squares instead of 8.
    }
notation-fen-turn = The FEN's side to move is { $text }, but must be w or b.
notation-fen-castling = The FEN's castling rights are { $text }, but must be - or some of KQkq (or the rooks' files, in Chess960).
notation-fen-en-passant = The FEN's en passant field is { $text }, but must be - or a square.
notation-fen-halfmove-clock = The FEN's half-move clock is { $text }, but must be a whole number of at most { $digits } digits.
notation-fen-move-number = The FEN's move number is { $text }, but must be a whole number of at most { $digits } digits.
notation-fen-extra-field = A FEN has six fields, but this goes on with { $text }.

## A position that cannot be played. $side and $opponent are sides.

notation-position-no-king = { $side } has no king, but each side needs one.
notation-position-several-kings = { $side } has { $count } kings, but each side has exactly one.
notation-position-pawn-on-back-rank = There is a pawn on { $square }, but no pawn can stand on the first or last rank.
notation-position-opposite-check = It is { $side }'s turn, but { $opponent } is in check from the { $piece } on { $square }. The side that has just moved can never be in check.

## EPD.

notation-epd-field-count = An EPD begins with four fields, but { $text } has { $count }.
notation-epd-operation = { $text } is no EPD operation, such as bm Nf3;

## Single words.

notation-square = { $text } is no square: their names run from a1 to h8.
notation-piece = { $text } is no piece: use one of PNBRQK or pnbrqk.
notation-uci = { $text } is not a UCI move, such as e2e4 or e7e8q.
