### The words of the lesson in course/lessons/*-stopping-mate.toml. See chapters.ftl for their layout.

lesson-stopping-mate = Stopping a mate
    .summary = Stay calm, and find the defence.

## Pages

lesson-stopping-mate-page-find-the-square = First find the square where the mate would happen. Then guard it, block a line to it, take an attacker, or make room for your king. Here a pawn shuts the bishop off from g2.

## Exercises

lesson-stopping-mate-see-it = Black's queen has come close to your king. What is the biggest threat?

lesson-stopping-mate-stop-it = Now stop that mate.
    .hint = Block the queen's path, or guard h2.

lesson-stopping-mate-block = You are Black. White's queen and bishop have lined up. Stop the mate.
    .hint = Moving the pawn on h7 does not close the diagonal.

lesson-stopping-mate-guard = Black threatens mate on g2. Find the only defence.
    .hint = Bring your queen home.

lesson-stopping-mate-take-the-helper = Black threatens mate on h2. Stop it, even if it costs you something.
    .hint = Which piece is the queen's helper?
    .done = A rook for a knight is a small price for staying in the game.

lesson-stopping-mate-gain-time = You are Black. White threatens mate on g7, which your queen can't guard in one move. Gain the time that she needs.
    .hint = While you give check, White can't give mate.
    .done = With the help of checks, your queen gets to the pawn on f6.

lesson-stopping-mate-get-there-first = Black threatens mate on g2, but it is your move. Mate in two.
    .done = Before you defend, see whether your own checks get there first.
