### The words of the lesson in course/lessons/*-promotion.toml. See chapters.ftl for their layout.

lesson-promotion = Promotion
    .summary = A pawn that crosses the board becomes a stronger piece.
    .article = 3.7.3.3 and 3.7.3.4

## Pages

lesson-promotion-page-far-end = A pawn that reaches the far end of the board is promoted: in the same move, it becomes a queen, rook, bishop or knight. It can't stay a pawn or become a king. Nearly everyone chooses the queen.

lesson-promotion-page-any-piece = Black's pawns are promoted on rank 1. This one becomes a rook, though Black still has both rooks. The choice never depends on what has been taken: you could have nine queens.

## Exercises

lesson-promotion-first-promotion = Promote a pawn.

lesson-promotion-by-capture = This pawn is blocked, but it can still be promoted. How?
    .hint = A pawn may reach the far end by a capture.

lesson-promotion-new-piece = Promote the pawn, then collect the stars with your new piece.

lesson-promotion-underpromotion = A queen would need too long here. Choose the piece that collects both stars fastest.
    .hint = Which piece goes from e8 to f6 in one move?

lesson-promotion-second-queen = You still have your queen, and your pawn is about to reach a8. What may it become?
    .choice-any-of-four = A queen, rook, bishop or knight
    .choice-even-a-king = Any piece, even a king
    .why-not-even-a-king = Each side has exactly one king, so a pawn never becomes one.
    .choice-only-if-taken = Only a piece that has been taken
    .why-not-only-if-taken = What has been taken makes no difference. You may have two queens.
    .choice-may-stay-a-pawn = It may stay a pawn
    .why-not-may-stay-a-pawn = It must be promoted. On the last rank a pawn could never move again.
    .done = You may have two queens, or more.

lesson-promotion-as-black = You are Black. Promote your pawn, and take both white pieces.
