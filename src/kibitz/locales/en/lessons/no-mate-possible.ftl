### The words of the lesson in course/lessons/*-no-mate-possible.toml. See chapters.ftl for their layout.

lesson-no-mate-possible = No mate possible
    .summary = When nobody can win, the game is drawn.
    .article = 5.2.2

## Pages

lesson-no-mate-possible-page-too-little = If neither side could ever give checkmate, even with the other's help, the game is a draw at once. That is so with two bare kings, and when all that is left beside them is one bishop or one knight.

lesson-no-mate-possible-page-enough = A queen or a rook is enough to give mate. So is a single pawn, because it could be promoted. This game goes on.

lesson-no-mate-possible-page-dead-position = Now and then plenty is left, but nothing can ever happen. These pawns are locked, and neither king can get through. It is called a dead position, and it is a draw too.

## Exercises

lesson-no-mate-possible-lone-knight = White has a king and a knight. Does the game go on?
    .choice-no = No, it is a draw
    .choice-yes = Yes, White can still win
    .why-not-yes = Wherever you put these three pieces, a king in check always has a square left.
    .done = A king and one knight can never mate a bare king.

lesson-no-mate-possible-lone-pawn = White has a king and a pawn. Does the game go on?
    .choice-yes = Yes, White can still win
    .choice-no = No, it is a draw
    .why-not-no = The pawn could reach g8 and become a queen, and a queen can give mate.
    .done = The pawn could become a queen.

lesson-no-mate-possible-take-the-pawn = Black's pawn is about to be promoted. Make the game a draw at once.
    .done = A king and one bishop can't mate, so it is a draw.

lesson-no-mate-possible-right-capture = You can take either of two pieces. Only one capture draws at once.
    .done = A king and one knight can't mate, so it is a draw.

lesson-no-mate-possible-locked-pawns = Each side has three pawns. Does the game go on?
    .choice-no = No, it is a draw
    .choice-yes = Yes, a king can get through
    .why-not-yes = Black's pawns attack a4, c4, d4, f4 and g4, so White's king can't pass. Black's king is shut out in the same way.
    .done = The pawns are locked, and they attack every gap. It is a dead position.

lesson-no-mate-possible-open-files = Now each side has only two. Does the game go on?
    .choice-yes = Yes, a king can get through
    .choice-no = No, it is a draw
    .why-not-no = The pawns are locked, but no pawn guards the g-file or the h-file. A king can walk round.
    .done = A king can walk round by the g-file and take a pawn, and then another pawn is free to run.
