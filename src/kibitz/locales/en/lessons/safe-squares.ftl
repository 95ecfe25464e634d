### The words of the lesson in course/lessons/*-safe-squares.toml. See chapters.ftl for their layout.

lesson-safe-squares = Safe squares
    .summary = A king never steps into an attack.
    .article = 3.1.3 and 3.9

## Pages

lesson-safe-squares-page-attacked-squares = Other pieces may walk into danger, but the king may not: he never moves to a square that an enemy piece attacks. Hemmed in by the rook and the bishop, this king has exactly three safe squares. One of them takes the rook.

lesson-safe-squares-page-protected-pieces = So a king can't take a protected piece. He may take the knight, which is on its own, but not the pawn, which the rook protects.

lesson-safe-squares-page-two-kings = A king attacks the squares around him, so the two kings can never stand side by side. White's king can't step to any of the crossed squares.

## Exercises

lesson-safe-squares-rooks-file = Mark every square that the white king can safely go to.
    .hint = The rook attacks the whole e-file.

lesson-safe-squares-protected-knight = Is this move legal?

lesson-safe-squares-free-knight = Is this move legal?
    .done = Nothing protects the knight.

lesson-safe-squares-near-the-king = Mark every safe square for the white king.
    .hint = Keep away from the other king, and remember how a black pawn takes.

lesson-safe-squares-free-piece = Your king stands next to three black pieces. Take the one that he may.
    .hint = Find the piece that nothing protects.

lesson-safe-squares-safe-route = Walk the king to the star, by safe squares only.

lesson-safe-squares-three-attackers = Mark every safe square for the white king.

lesson-safe-squares-remove-the-rook = The rook bars the way. Get rid of it, then reach the star.
    .hint = A king can come at a rook diagonally.
