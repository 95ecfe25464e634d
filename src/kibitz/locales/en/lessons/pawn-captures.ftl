### The words of the lesson in course/lessons/*-pawn-captures.toml. See chapters.ftl for their layout.

lesson-pawn-captures = How pawns capture
    .summary = One square diagonally forward.
    .article = 3.7.3

## Pages

lesson-pawn-captures-page-diagonally = The pawn is the one piece that takes differently from how it moves. It takes one square diagonally forward. This pawn has three choices: take the knight, take the pawn, or step forward.

lesson-pawn-captures-page-never-straight = A pawn goes diagonally only when it takes something, and it never takes straight ahead. These two pawns block each other, and neither can move.

## Exercises

lesson-pawn-captures-first-capture = Take something with a pawn.

lesson-pawn-captures-reach = Mark every square that the pawn can go to.

lesson-pawn-captures-straight-ahead = Is this move legal?

lesson-pawn-captures-as-black = Is this move legal for Black?
    .done = Black's pawns take down the board. Being blocked straight ahead does not stop a capture.

lesson-pawn-captures-empty-diagonal = Is this move legal?

lesson-pawn-captures-take-all = Take all the black pieces with your pawn.

lesson-pawn-captures-change-file = A capture is the only way for a pawn to change its file. Reach the star.
    .hint = Each capture to the right brings you one file nearer.

lesson-pawn-captures-pawn-chain = Black's pawns protect each other, and will take back. Take them all without losing your rook.
    .hint = Black's pawns take down the board. Start with the one at the back.
