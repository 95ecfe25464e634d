### The words of the lesson in course/lessons/*-mate-in-one.toml. See chapters.ftl for their layout.

lesson-mate-in-one = Mate in one
    .summary = Every piece but the king can give it.

## Pages

lesson-mate-in-one-page-teamwork = Mate is teamwork: one piece gives check, while others take away the king's squares. Here one rook guards rank 7, and the other checks on rank 8.

lesson-mate-in-one-page-own-walls = A king's own pieces can be the walls. To find a mate, try each check that you have, and ask: away, block, capture?

## Exercises

lesson-mate-in-one-with-a-rook = Mate with a rook.

lesson-mate-in-one-with-the-queen = Mate with the queen. Your bishop will protect her.

lesson-mate-in-one-with-the-knight = Mate with the knight.

lesson-mate-in-one-with-a-bishop = Mate with a bishop.

lesson-mate-in-one-with-a-pawn = Mate with a pawn.

lesson-mate-in-one-by-promotion = Promote the pawn and give mate. A queen won't do it.
    .hint = Which piece would attack h7 from f8?

lesson-mate-in-one-by-a-pin = The pawn on g7 is pinned. Use that to give mate.
    .hint = A pinned pawn can't take back.
