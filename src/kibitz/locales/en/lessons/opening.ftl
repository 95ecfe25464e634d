### The words of the lesson in course/lessons/*-opening.toml. See chapters.ftl for their layout.

lesson-opening = How to begin
    .summary = Centre, pieces, castle.

## Pages

lesson-opening-page-centre = Three ideas will get you through the start of any game. First, put a pawn in the centre. It claims space, and opens lines for a bishop and the queen.

lesson-opening-page-develop = Second, bring out your knights and bishops, toward the centre. This is called developing. Move each of them once before you move any twice, and keep the queen back for now: smaller pieces would chase her.

lesson-opening-page-castle = Third, castle early. And all the while, look at what your opponent's last move attacks.

lesson-opening-page-scholars-mate = Know one trap. At the start only the king protects f7, and White may aim the queen and a bishop at it. Here Black has missed the threat, and is mated on the fourth move.

## Exercises

lesson-opening-centre-pawn = Begin the game: put a pawn in the centre.

lesson-opening-develop = Develop a knight or a bishop to a safe square.

lesson-opening-develop-and-protect = You are Black. White's knight attacks your pawn on e5. Develop a piece that protects it.

lesson-opening-castle = Your knight and bishop are out. Make your king safe.

lesson-opening-stop-the-mate = You are Black, and White threatens mate on f7. Stop it, without giving anything away.
    .hint = Block the queen's path, or protect f7.

lesson-opening-chase-the-queen = Black's queen has come out early. Develop a knight so that it attacks her.
    .otherwise = No knight attacks the queen on d5 after that. Find the knight that can, in one move.
    .done = Black must move the queen again, while you have one more piece in play.

lesson-opening-open-king = Black has moved the wrong pawns and left the king open. Punish it.
