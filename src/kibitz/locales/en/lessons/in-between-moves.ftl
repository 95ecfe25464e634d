### The words of the lesson in course/lessons/*-in-between-moves.toml. See chapters.ftl for their layout.

lesson-in-between-moves = The in-between move
    .summary = Before you take back, look for something stronger.

## Pages

lesson-in-between-moves-page-not-so-fast = You don't have to take back at once. Here Black takes the queen, but White first wins a bishop with check, and only then takes back. That is an in-between move.

## Exercises

lesson-in-between-moves-mate-instead = Black has taken your queen. Find something better than taking back.
    .why-not-bxc3 = That completes the trade, but you had a far stronger move. Look at your checks.

lesson-in-between-moves-pick-up-a-piece = You are Black. White has taken your queen. Win a piece before you take back.
    .hint = Find a capture that gives check.

lesson-in-between-moves-save-yours-first = You attack the knight, and Black attacks your bishop. Save yours, and still take theirs.
    .hint = Move the bishop with check.

lesson-in-between-moves-unpin-with-check = You would like to take on e5, but your knight is pinned to the queen. Win the pawn safely.
    .hint = Trade your queen first, with check.
    .done = The same moves in another order make all the difference.

lesson-in-between-moves-sell-her-dearly = Both queens are attacked. Get as much as you can for yours, and then take Black's.
    .why-not-Bxc7 = Then the knight takes your queen. She could have taken something first.
    .done = A piece that is lost anyway may as well take something with it.

lesson-in-between-moves-theirs-too = You expect the rook to take back. Is this trade of queens safe?
    .done = Your opponent has in-between moves too. Never assume that they must take back.

lesson-in-between-moves-queen-comes-back = You are Black. White has taken your queen. Don't take the bishop yet: come out a piece ahead.
    .hint = Give a check that only the queen can block.
    .done = White loses the queen too, and you end up a piece ahead, for a pawn.
