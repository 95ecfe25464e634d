### The words of the lesson in course/lessons/*-mate-in-two.toml. See chapters.ftl for their layout.

lesson-mate-in-two = Mate in two
    .summary = Your move, their best answer, your mate.

## Pages

lesson-mate-in-two-page-method = Take your checks one at a time. For each, find every answer, and look for a mate after it. Here Black's only answer is to block. See it all before you touch a piece.

## Exercises

lesson-mate-in-two-drive-away = Mate in two.
    .hint = Only the king protects the rook. Drive him away from it.

lesson-mate-in-two-promote = You are Black. Mate in two.
    .hint = Your pawn guards d1.

lesson-mate-in-two-open-diagonal = You are Black. White has blocked your check with a pawn. Mate in two.
    .hint = You attack g3 twice.

lesson-mate-in-two-open-the-file = Your bishop guards g8. Mate in two.
    .hint = Make the pawn on h7 leave its file.

lesson-mate-in-two-three-small-pieces = Mate in two.
    .hint = One of your knights is in your bishop's way. Move it with check.

lesson-mate-in-two-quiet-king = No check works here. Take squares away first, and mate in two.
    .hint = Move your king.
    .done = When no check works, look for a quiet move that leaves the king only one square.

lesson-mate-in-two-queen-for-a-line = You are Black. Mate in two, with a pattern from the last lesson.
    .hint = If the pawn on b2 were gone, your bishop would mate on a3.
