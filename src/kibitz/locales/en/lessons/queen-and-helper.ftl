### The words of the lesson in course/lessons/*-queen-and-helper.toml. See chapters.ftl for their layout.

lesson-queen-and-helper = The queen and a helper
    .summary = The mate that ends a great many games.

## Pages

lesson-queen-and-helper-page-side-by-side = The queen mates best from right next to the king. She needs a helper to protect her there. So look for a square beside the king that your queen and another piece both attack.

## Exercises

lesson-queen-and-helper-king = Your king is the helper. Mate in one.

lesson-queen-and-helper-bishop = Find the square that your queen and bishop both attack. Mate in one.

lesson-queen-and-helper-knight = You are Black. Your knight is the helper. Mate in one.

lesson-queen-and-helper-rook = Your rook helps along the seventh rank. Mate in two.
    .hint = Begin with a capture that gives check.

lesson-queen-and-helper-chase = After your first check the king can run, but not far. Mate in two.
    .hint = Your bishop protects h7.
    .done = Your rook guarded e7, the king's way out.

lesson-queen-and-helper-pawn = You are Black. Your pawn guards g2. Bring the queen closer, and mate in two.
    .hint = The first move is not a check.
    .done = A pawn next to the king's shelter is as good a helper as any piece.

lesson-queen-and-helper-dark-squares = Your bishop guards g7. Mate in two.
    .hint = Find a safe square from which the queen attacks g7 too.
    .done = The pawn's step to g6 had weakened f6, g7 and h6.
