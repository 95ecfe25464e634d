### The words of the lesson in course/lessons/*-mating-patterns.toml. See chapters.ftl for their layout.

lesson-mating-patterns = More mating patterns
    .summary = Shapes that come back game after game.

## Pages

lesson-mating-patterns-page-shapes = Good players know mates by their shape. In this one, the Arabian mate, the knight protects the rook and guards g8. In each exercise, first see which squares the king has left.

## Exercises

lesson-mating-patterns-arabian = You are Black. Use the rook and knight in the same way. Mate in one.

lesson-mating-patterns-rook-and-bishop = Mate in one.
    .done = The bishop protects the rook, and guards e7. This is called the Opera mate.

lesson-mating-patterns-open-file = Your rook keeps the king in the corner. Mate in one.
    .done = This is Morphy's mate. It is why an open file beside the king is so dangerous.

lesson-mating-patterns-two-bishops = Black has castled on the queenside. Mate in one.
    .done = One bishop gives check, and the other guards b8 and c7. This is Boden's mate.

lesson-mating-patterns-epaulettes = The king's own rooks are in his way. Mate in one, with the queen alone.
    .done = The rooks sit on his shoulders, so this is called the epaulette mate.

lesson-mating-patterns-knight-and-file = Your knight guards g8 and g6. Open the h-file, and mate in two.
    .hint = Your rook can reach h3, but a pawn is in its way on h7.
    .done = This is Anastasia's mate.

lesson-mating-patterns-two-rooks = You are Black. Both your rooks have reached the pawns' rank. Mate in three.
    .hint = Clear away the pawns, with check.

lesson-mating-patterns-pawn-and-queen = Your queen would mate on h7. Get her there with checks, and mate in three.
    .hint = Give up the rook to bring the king onto the h-file.
    .done = This is Damiano's mate.
