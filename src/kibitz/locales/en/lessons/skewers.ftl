### The words of the lesson in course/lessons/*-skewers.toml. See chapters.ftl for their layout.

lesson-skewers = Skewers
    .summary = Attack the big piece, and take the one behind it.

## Pages

lesson-skewers-page-through = A skewer is a pin the other way round: the more valuable piece stands in front. When it steps aside, you take the piece behind it. Look for two pieces on one line.

## Exercises

lesson-skewers-rook = Skewer the king, and win the rook.
    .otherwise = The king and the rook stand on one rank. Give check along it.

lesson-skewers-bishop = You are Black. Win the queen.
    .hint = Your bishop has two checks. Which has the queen behind the king?

lesson-skewers-queen = Win the queen with a skewer.
    .done = The king was too far from his queen to protect her.

lesson-skewers-queen-in-front = The piece in front need not be the king. Skewer the queen.
    .hint = The queen and the rook stand on one diagonal.
    .done = Your own queen protects the bishop. If Black's queen steps aside, you take the rook.

lesson-skewers-two-small-pieces = You are Black. Two loose pieces stand on one line. Win one of them.

lesson-skewers-new-queen = Black has won the race to make a queen. Win the game all the same.
    .hint = Look at the long diagonal from a8.
    .done = In a pawn race, see whether a new queen gives check.

lesson-skewers-out-of-the-corner = Your rook blocks its own pawn. Move it so that if Black takes the pawn, you have a skewer.
    .hint = You will need to check along the seventh rank, far from the king.
    .done = If Black leaves the pawn alone, it becomes a queen.
