### The words of the lesson in course/lessons/*-opening-traps.toml. See chapters.ftl for their layout.

lesson-opening-traps = Common traps
    .summary = Know them, so that you never fall in.

## Pages

lesson-opening-traps-page-bait = A trap offers you something, and punishes you for taking it. Here Black has left the pawn on e5 unprotected. When a gift comes this early, ask why.

## Exercises

lesson-opening-traps-more-bait = You took the pawn, and Black's queen came out. Now you can fork her and the rook. Is that safe?
    .hint = What else does the queen attack?
    .done = She attacks your rook. If it goes to f1, she takes on e4 with check, and you lose your queen or are mated.

lesson-opening-traps-decline = Back to the start of that trap. Leave the pawn alone, and trade off Black's only active piece.
    .otherwise = Black's knight is the only piece that has left home.
    .done = Black's trap has cost a move, and you are ahead in development.

lesson-opening-traps-wrong-protector = Black protected e5 with the f-pawn, and you gave a knight to open the king. Now win a rook.
    .hint = Begin with a check.
    .done = So when you are Black, protect e5 with the knight.

lesson-opening-traps-false-pin = Your knight was pinned to the queen. It moved all the same, and Black took her. Mate in two.
    .hint = Begin on f7.
    .done = This is Légal's mate. A piece that is pinned to the queen can still move.

lesson-opening-traps-dont-copy = You are Black. Taking on e4 at once lets White's queen come to the e-file. First chase the knight with a centre pawn.
    .otherwise = Attack the knight on e5 with your d-pawn.
    .done = Once the knight has gone, you can take on e4 safely.

lesson-opening-traps-queen-raid = Black's queen attacks your rook. Two of your pieces can go to c3, but only one of them should.
    .why-not-Bc3 = That is the trap. Black's bishop comes to b4 and pins yours, and you lose material.
    .done = Your own queen now protects the rook, which can go to b1 next and chase Black's queen.

lesson-opening-traps-tempting-pin = This move pins the knight to the queen. Is it safe?
    .hint = Remember Légal's mate, and look at f2.
    .done = If you take the queen, one bishop checks on f2 and the other mates on g4. Your bishop on f1 should have gone to e2 first.
