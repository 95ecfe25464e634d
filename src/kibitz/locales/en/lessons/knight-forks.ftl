### The words of the lesson in course/lessons/*-knight-forks.toml. See chapters.ftl for their layout.

lesson-knight-forks = Knight forks
    .summary = One jump, two targets.

## Pages

lesson-knight-forks-page-two-at-once = A fork attacks two pieces at once, and usually only one can get away. Knights are made for it, since their attack can't be blocked. Here the king must move, and the queen is lost.

## Exercises

lesson-knight-forks-king-and-rook = Fork the king and the rook, and then take the rook.
    .hint = Look at the knight's checks.
    .otherwise = Find a square from which the knight attacks both g8 and d7.

lesson-knight-forks-king-and-queen = You are Black. Win the queen with a fork.
    .hint = Your knight has two checks. Only one of them attacks the queen.
    .done = A knight can fork two pieces only if they stand on squares of one colour.

lesson-knight-forks-two-rooks = A fork need not give check. Win a rook for your knight.
    .otherwise = Find a square from which the knight attacks both rooks.
    .done = Black can take back, but you have won 5 points for 3.

lesson-knight-forks-guarded-square = Each of your knights can fork the king and the queen. Choose the fork that works.
    .hint = Can the knight be taken on its new square?
    .done = A fork is worth nothing if the knight can simply be taken.

lesson-knight-forks-pinned-guard = The forking square seems to be guarded. Is it? Win the queen.
    .hint = Look at what your rook does to the pawn on g7.
    .done = The pawn on g7 was pinned, so it could not take the knight.

lesson-knight-forks-lure-the-queen = You are Black. A fork would not work yet. Find a capture that brings the queen to the right square.
    .hint = From e2 your knight would attack g1 and c1.
    .done = When a fork is nearly there, look for a forcing move that sets it up.

lesson-knight-forks-lure-the-king = Give up your rook to draw the king into a fork.
    .hint = From f7 your knight would attack d6 and h8.
    .done = You gave a rook, and won a queen and a pawn.
