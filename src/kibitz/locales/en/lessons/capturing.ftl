### The words of the lesson in course/lessons/*-capturing.toml. See chapters.ftl for their layout.

lesson-capturing = Capturing
    .summary = Take, attack and protect.
    .article = 3.1

## Pages

lesson-capturing-page-taking = To capture, or take, is to land on an enemy piece. It leaves the board for good, and your piece stays on its square. You can never take your own pieces, and you need not take just because you can.

lesson-capturing-page-attacking = A piece attacks every square on which it could take something. Here the black rook attacks the white knight. It also attacks the empty squares along its lines: a white piece that stopped on one could be taken.

lesson-capturing-page-protecting = A piece is protected when a friend could take back on its square. The bishop protects the knight: if the rook takes the knight, the bishop takes the rook.

## Exercises

lesson-capturing-find-the-capture = Only one of your pieces can take something. Find the capture.

lesson-capturing-own-piece = Is this move legal?

lesson-capturing-attacked-pieces = Mark every black piece that the white queen attacks.
    .why-not-a8 = The knight on c6 stands between the queen and that bishop.
    .why-not-g5 = The rook on g5 is on none of the queen's lines.
    .why-not-f2 = That knight attacks the queen, but it is on none of her lines.
    .hint = Follow each of her eight lines as far as the first piece.

lesson-capturing-two-takers = Take all the black pieces, using both of yours.

lesson-capturing-protector-first = This time Black takes whatever it can. Take both pieces without losing your rook.
    .hint = The bishop protects the knight, so the bishop must go first.

lesson-capturing-safe-route = Reach the star without stopping on a square that Black attacks.

lesson-capturing-three-protectors = Take all three pieces without losing your queen.
    .hint = Which black piece has no protector? Start with that one.
