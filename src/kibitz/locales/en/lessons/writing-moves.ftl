### The words of the lesson in course/lessons/*-writing-moves.toml. See chapters.ftl for their layout.

lesson-writing-moves = Writing moves
    .summary = Keep the score of your own game.
    .article = C.1 to C.13

## Pages

lesson-writing-moves-page-in-order = To write a move, go in order: the piece's capital letter, x if it takes, the square, and + or # if it checks or mates. The bishop takes on f7 and gives check: Bxf7+. The Laws let you leave out x, + and #, but this lesson asks for them all.

lesson-writing-moves-page-the-score = In a game's score, each number covers a move by White and Black's reply: 1. d4 d5 2. c4 dxc4. The result comes last: 1-0 if White won, 0-1 if Black won, and 1/2-1/2 for a draw.

## Exercises

lesson-writing-moves-pawn-move = Write the move that the arrow shows.

lesson-writing-moves-knight-move = Write the move that the arrow shows.
    .hint = K belongs to the king, so the knight has N.

lesson-writing-moves-capture = Write this capture.

lesson-writing-moves-pawn-capture = Write this pawn's capture.

lesson-writing-moves-check = Write this move. Look at what it does to the black king.

lesson-writing-moves-castling = White castles. Write it.

lesson-writing-moves-promotion = The pawn becomes a queen. Write the move, with all that it does.

lesson-writing-moves-two-rooks = Write this move so that nobody could mistake it.
