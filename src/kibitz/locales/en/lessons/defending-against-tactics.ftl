### The words of the lesson in course/lessons/*-defending-against-tactics.toml. See chapters.ftl for their layout.

lesson-defending-against-tactics = Defending against tactics
    .summary = See the trick coming, and step aside.

## Pages

lesson-defending-against-tactics-page-warning-signs = Tactics give warning. Watch for your own loose pieces, for two pieces on one line, and for two that a knight could fork. Here your knight is loose, and Black's would fork your king and queen from e2.

## Exercises

lesson-defending-against-tactics-see-the-guard-go = Your knight is protected, and so is your bishop. What does Black threaten all the same?
    .hint = What protects your bishop?
    .done = Once the knight is gone, the rook takes your bishop.

lesson-defending-against-tactics-stop-the-fork = You are Black. White's knight threatens a fork. Prevent it.
    .hint = Guard the forking square, or move one of the targets.

lesson-defending-against-tactics-leave-the-pin = Your knight is pinned, and Black is ready to pile on. Act now.
    .hint = Which pawn could attack the knight?
    .done = Get out of a pin before a second attacker arrives.

lesson-defending-against-tactics-block-the-pin = The rook pins your queen. Save her.
    .hint = Put something between them.

lesson-defending-against-tactics-leave-the-line = Black's rook faces your queen, with one piece between. Avoid the discovered attack.
    .hint = The bishop can step aside with check.

lesson-defending-against-tactics-out-of-the-skewer = You are Black. The bishop skewers your queen and rook. Save both.
    .hint = Move the queen so that White has no time to take the rook.
    .done = A check gains the move that you need.

lesson-defending-against-tactics-make-room = Black's pawns are closing in on your bishop. Keep it from being trapped.
    .hint = Give it a square to go back to, or stop the pawn.
