### The words of the lesson in course/lessons/*-forcing-moves.toml. See chapters.ftl for their layout.

lesson-forcing-moves = Checks, captures, threats
    .summary = Where to look first for a strong move.

## Pages

lesson-forcing-moves-page-three-kinds = Some moves force your opponent to answer: checks, captures and threats. The arrows show one of each. On every turn, look at all of yours in that order, even those that seem silly.

## Exercises

lesson-forcing-moves-all-checks = Mark every square on which you can give check, safe or not.
    .hint = Try the rook, the bishop and the knight in turn.
    .done = First list them all. Then ask which of them is any good.

lesson-forcing-moves-all-captures = Mark every black piece or pawn that you can take, safely or not.
    .hint = Follow each of your queen's lines to its end.

lesson-forcing-moves-just-a-check = This move is a check and a capture. Is it safe?
    .done = Look at every forcing move, but play one only if it works.

lesson-forcing-moves-check = One of your checks wins a piece. Find it, and take the piece.
    .hint = Black's knight is loose. Which check attacks it too?
    .done = Black had to answer the check, and had no time for the knight.

lesson-forcing-moves-check-in-the-opening = Black has grabbed a pawn. Look at your checks, and win a piece.
    .hint = Nothing protects the knight on e4.

lesson-forcing-moves-capture = Look at every capture, even one that gives up your queen. Mate in two.
    .hint = Only the rook on f8 guards Black's back rank.
    .done = You find such moves only if you look at the ones that seem silly.

lesson-forcing-moves-threat = No check or capture works here. Make two threats with one move, and win a piece.
    .hint = Aim the queen at h7, in front of your bishop. What else does she attack from there?
    .done = Black had to stop the mate on h7, and so lost the knight.
