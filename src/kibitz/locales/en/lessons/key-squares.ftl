### The words of the lesson in course/lessons/*-key-squares.toml. See chapters.ftl for their layout.

lesson-key-squares = Key squares
    .summary = Where your king must get to, for the pawn to win.

## Pages

lesson-key-squares-page-two-ranks-ahead = A pawn in its own half has three key squares, two ranks ahead of it. If its king gets to one of them, and the pawn is safe, it wins whoever is to move. The opposition is just a way to get there. Pawns on the edge are different.

lesson-key-squares-page-king-first = The key squares move up with the pawn, and get harder to reach. So leave the pawn where it is, and send the king ahead.

lesson-key-squares-page-past-the-middle = On the fifth or sixth rank, past the middle of the board, a pawn has six key squares: the three just ahead of it count too. This king stands on one, so White wins whoever is to move.

## Exercises

lesson-key-squares-mark-three = Mark the key squares of your pawn.
    .hint = They are two ranks ahead of the pawn.

lesson-key-squares-mark-six = This pawn has crossed the middle. Mark its key squares.
    .hint = There are six, on the two ranks ahead of the pawn.

lesson-key-squares-step-on-one = One key square is within reach. Go there, and win.
    .hint = The key squares are c6, d6 and e6.

lesson-key-squares-pawn-waits = Both kings race for the key squares. Leave the pawn alone until yours is there.
    .hint = The key squares are b5, c5 and d5. Black is furthest from b5.

lesson-key-squares-guard-them = You are Black. Keep the white king off e6, f6 and g6, and hold the draw.
    .hint = He is next to f6 and g6. You can guard both from two squares, but only one of them takes the opposition.

lesson-key-squares-trade-or-not = The rooks have just been traded, and it is White's move. Can White force the king to a key square?
    .choice-draw = No, it is a draw
    .choice-win = Yes, White wins
    .why-not-draw = The king takes the opposition on e5. Black must give way, and lets him onto d6, e6 or f6.
    .done = Work this out before you trade the last pieces.

lesson-key-squares-long-way-round = The black king is on his way. Head for the key square that is furthest from him.
    .hint = That is a6. Go round behind your pawn, by c2, b3 and a4.

lesson-key-squares-near-the-corner = Your king is on a key square, but next to the edge there is a stalemate to avoid. Win.
    .hint = If you push the pawn now, the black king hides on a8. Move your king first.
