### The words of the lesson in course/lessons/*-pin-tactics.toml. See chapters.ftl for their layout.

lesson-pin-tactics = Winning with pins
    .summary = Hold a piece still, and then attack it again.

## Pages

lesson-pin-tactics-page-pile-on = A pinned piece can't run away, so don't hurry to take it. Attack it again, best of all with a pawn. This is called piling on.

## Exercises

lesson-pin-tactics-queen-by-bishop = Black's king and queen stand on one diagonal. Win the queen.
    .otherwise = Pin the queen with a piece that is worth less than she is.
    .done = The bishop had to be protected, or the queen would have taken it for nothing.

lesson-pin-tactics-queen-by-rook = You are Black. Win the queen for a rook.
    .hint = The king and the queen stand on one file.

lesson-pin-tactics-pile-on-with-a-pawn = The knight is pinned, but a pawn protects it. Win it.
    .hint = Attack it with something that is worth less.

lesson-pin-tactics-pinned-to-a-rook = This knight may move, but then you would take the rook behind it. Pile on.
    .done = A piece can be pinned to anything valuable or loose, not only to the king.

lesson-pin-tactics-false-protector = You are Black. One of White's pieces only seems to be protected. Take it.
    .hint = Which pawn is pinned?
    .done = The pawn on f2 can't take back, since your bishop pins it to the king.

lesson-pin-tactics-mate-by-a-pin = Use a pin to give mate in one.
    .hint = The pawn on g7 is pinned. What does it seem to protect?

lesson-pin-tactics-pile-on-with-a-rook = Only the king protects the pinned knight. Bring a second attacker.
    .why-not-Bxf6 = The king takes back, and that is only an even trade. Attack the knight again first.
    .done = Now it is two attackers against one defender, and the knight is lost.
