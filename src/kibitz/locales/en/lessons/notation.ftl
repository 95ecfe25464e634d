### The words of the lesson in course/lessons/*-notation.toml. See chapters.ftl for their layout.

lesson-notation = Reading moves
    .summary = The short code that all chess players use.
    .article = C.1 to C.13

## Pages

lesson-notation-page-letters = A move is written as the piece's letter and the square that it goes to. K is the king, Q the queen, R a rook, B a bishop and N a knight. A pawn has no letter. These moves are e4, e5 and Nf3.

lesson-notation-page-signs = An x means a capture, + means check, and # means checkmate. This is Rxd8#. When a pawn takes, its file comes first, as in exd5.

lesson-notation-page-special-moves = Castling is O-O on the kingside, and O-O-O on the queenside, or the same with zeros. A promotion names the new piece: e8=Q, or just e8Q. If two like pieces could go to the same square, the file or rank that one leaves is added. This is Rad1.

## Exercises

lesson-notation-pawn-move = Play the move on the board. With no letter, it is a pawn's.

lesson-notation-piece-letter = Play the move on the board.
    .hint = Three of your pieces could go to d3. B is the bishop.

lesson-notation-pawn-capture = Play the capture.
    .hint = The small e is a file: the pawn on the e-file takes.

lesson-notation-two-knights = Both knights can reach the square. Move the right one.
    .hint = The f says which knight: the one on the f-file.

lesson-notation-promotion = Play the move, and choose the right piece.
    .done = The knight attacks both the king and the queen.

lesson-notation-five-moves = Play White's first five moves of a game. Black will answer each.

lesson-notation-fools-mate = Now play Black's side of the quickest checkmate there is.
