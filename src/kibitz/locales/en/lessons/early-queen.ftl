### The words of the lesson in course/lessons/*-early-queen.toml. See chapters.ftl for their layout.

lesson-early-queen = Meeting the early queen
    .summary = Defend calmly, and then chase her.

## Pages

lesson-early-queen-page-chase = A queen who comes out early makes threats, but she must run from every smaller piece. See what she attacks, and defend it. Then gain time by developing with attacks on her.

## Exercises

lesson-early-queen-her-targets = You are Black. White's queen is out on the second move. Mark each of your pawns that she attacks.
    .done = Your king protects f7, and your rook h7. So the real threat is to e5.

lesson-early-queen-too-hasty = You are Black. This move attacks the queen at once. Is it safe?
    .done = Defend first, and chase her afterward.

lesson-early-queen-defend-first = You are Black. Protect your pawn by developing a knight.
    .otherwise = Only one knight move protects e5.

lesson-early-queen-now-chase = You are Black. Now White threatens mate on f7. Stop it with a move that attacks the queen.
    .otherwise = Put a pawn between the queen and f7.
    .done = This time it is safe, since your knight protects e5.

lesson-early-queen-again = You are Black. White threatens the same mate again. Stop it by developing a knight toward the centre.
    .done = You have two knights out, while White's queen has taken the best square of a knight.

lesson-early-queen-hit-back = You are Black. White aims at f7 for the third time, but it is no longer mate. Attack the queen from the centre.
    .hint = Find a knight move that attacks both b3 and c2.
    .done = If the bishop takes on f7, your king steps to e7, and the queen can't go on protecting it for long.

lesson-early-queen-catch-her = Black's queen has run to the wrong square. Win her.
    .hint = She stands on one diagonal with her king.
