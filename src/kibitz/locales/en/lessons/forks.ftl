### The words of the lesson in course/lessons/*-forks.toml. See chapters.ftl for their layout.

lesson-forks = Forks by every piece
    .summary = Pawns, bishops, rooks, queens and even kings can do it.

## Pages

lesson-forks-page-targets = Any piece can fork. A good target is the king, a loose piece, or a piece worth more than the attacker. Find two targets, and then a safe square from which to attack both.

## Exercises

lesson-forks-pawn = Fork two pieces with a pawn, and take one of them.
    .otherwise = Black's bishop and knight stand on one rank, with one square between them.
    .done = Every piece is worth more than a pawn, so protecting it does not help.

lesson-forks-bishop = Win the rook with a bishop fork.
    .hint = The king and the rook stand on one diagonal.

lesson-forks-rook = You are Black. Win a piece with a rook fork.
    .hint = Two of White's pieces are loose, and they stand on one rank.

lesson-forks-queen = Win a piece with a queen fork.
    .hint = Black has a loose piece on each side of the board.
    .done = Two loose pieces are an invitation to the queen, even when they are far apart.

lesson-forks-king = You are in check. Get out of it so that you win a piece.
    .hint = Your king can attack too.

lesson-forks-win-it-back = You are Black. You have given up a knight for a pawn, on purpose. Win a piece back with a fork.
    .hint = Your queen protects d5.
    .done = White can save only one of the two. This trick comes up in many openings.

lesson-forks-capture-and-fork = You are Black. Find a capture that is also a fork.
    .hint = One pawn stands where two diagonals cross.
