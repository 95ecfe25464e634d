### The words of the lesson in course/lessons/*-back-rank.toml. See chapters.ftl for their layout.

lesson-back-rank = The back rank
    .summary = A king behind his own pawns has no way out.

## Pages

lesson-back-rank-page-shut-in = The pawns that shelter a king also shut him in. If nothing guards his back rank, a rook or a queen mates there.

## Exercises

lesson-back-rank-which-rook = Both your rooks can give check. Mate in one.
    .hint = One of the two squares is guarded.

lesson-back-rank-guarded-hole = Black has made a hole for the king on h7. Is it any use? Mate in one.
    .done = Your bishop guards h7 from far away.

lesson-back-rank-two-against-one = One rook guards the back rank, and you attack with two. Mate in two.

lesson-back-rank-queen-first = You are Black. Mate in two.
    .hint = Count the attackers and defenders of e1.
    .done = When it ends in mate, it does not matter what you give up.

lesson-back-rank-three-against-two = Count the attackers and defenders of d8, and mate in three.

lesson-back-rank-pinned-guard = Lure the rook off the back rank. Mate in two.
    .hint = Your queen and bishop both attack f7.
    .done = On f7 the rook is pinned by your bishop, so it can't go back to block.

lesson-back-rank-your-own = Now your own back rank is weak. Stop the mate, and choose with care.
    .hint = Black's bishop guards h2.
    .done = In your games, give your king a safe square before he needs it.
