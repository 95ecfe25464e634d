### The words of the lesson in course/lessons/*-attack-on-f7.toml. See chapters.ftl for their layout.

lesson-attack-on-f7 = The weak square
    .summary = Attack f7 and f2, and defend them.

## Pages

lesson-attack-on-f7-page-only-the-king = At the start, only the king protects f7, and the same goes for f2. Many early attacks aim there. Whenever a second piece attacks that pawn, stop and count.

## Exercises

lesson-attack-on-f7-mate = You are Black. White has not counted. Mate in one.

lesson-attack-on-f7-fork = Two of your pieces attack f7. Take with the one that wins more.
    .why-not-Bxf7 = That wins a pawn, but after the king steps aside your knight is still attacked. The other capture is a fork.
    .done = The king could not take the knight on f7, since your bishop protected it.

lesson-attack-on-f7-castle = You are Black. Two pieces attack f7. Defend it.
    .hint = One move brings a second defender, and makes your king safe too.

lesson-attack-on-f7-block = You are Black. The same attack, but you can't castle yet. Find another defence.
    .hint = Block the bishop's diagonal.
    .done = If the pawn takes on d5, don't take back at once. Attack the bishop with your knight from a5.

lesson-attack-on-f7-one-is-not-enough = This capture would draw Black's king out. Is it safe?
    .done = Black can't castle any more, but that is not worth a bishop.

lesson-attack-on-f7-queen-joins-in = Black's pieces are in each other's way. Bring a second attacker against f7.
    .hint = Your queen can join the bishop on its diagonal.
    .done = Black has no good way to guard f7. If the knight goes to h6, your other bishop takes it.

lesson-attack-on-f7-draw-him-out = Here the sacrifice works, because Black's bishop is loose. Win a pawn.
    .hint = With the king on f7, your knight could give check and uncover your queen.
