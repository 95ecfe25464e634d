### The words of the lesson in course/lessons/*-development.toml. See chapters.ftl for their layout.

lesson-development = Development
    .summary = Get every piece into the game.

## Pages

lesson-development-page-race = The opening is a race to bring your pieces out. Here White has three in play, and Black has none. Bring out a new piece with each move if you can.

## Exercises

lesson-development-still-at-home = Before you attack, see who is missing. Mark your knights and bishops that are still at home.

lesson-development-with-a-threat = Develop a knight so that it attacks a pawn.
    .otherwise = Only one knight move attacks the pawn on e5.
    .done = The best developing moves make a threat as well.

lesson-development-and-protect = Black attacks your pawn on e4. Protect it by developing a knight or bishop, without blocking your d-pawn.
    .otherwise = Look for a knight or bishop that can protect e4, and leaves the square d3 empty.

lesson-development-best-square = Which of these moves helps your development most?
    .choice-Bc4 = Bishop to c4
    .choice-Bd3 = Bishop to d3
    .choice-h3 = Pawn to h3
    .choice-Ng5 = Knight to g5
    .why-not-Bd3 = There the bishop blocks your d-pawn, and so shuts in your other bishop.
    .why-not-h3 = That brings no piece out.
    .why-not-Ng5 = That moves the same piece again, and Black's queen can take it.
    .done = There it has a long diagonal, and no longer keeps you from castling.

lesson-development-new-piece = Your knight could jump to e5, but other pieces are waiting. Develop a knight or a bishop to a safe square.
    .otherwise = Check what could take it there.

lesson-development-open-the-door = Your last bishop is shut in. Free it with a centre pawn, without putting that pawn under attack.
    .otherwise = Move the d-pawn to a square that Black does not attack.
    .done = Pawn moves are worth making in the opening when they free a piece or hold the centre.

lesson-development-rooks = Your knights, bishops and queen are out. Now put a rook on the file that has no pawns.
    .otherwise = Only the e-file has no pawns on it.
    .done = With that, your opening is complete.
