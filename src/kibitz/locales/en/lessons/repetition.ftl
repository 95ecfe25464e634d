### The words of the lesson in course/lessons/*-repetition.toml. See chapters.ftl for their layout.

lesson-repetition = Repetition
    .summary = The same position three times may be claimed as a draw.
    .article = 9.2 and 9.6.1

## Pages

lesson-repetition-page-third-time = When the same position stands on the board for the third time, the player to move may claim a draw. If your own move is about to bring it back, name that move and claim before you play it. Here four moves lead to where they began: that is the second time.

lesson-repetition-page-same-position = The same means the same in every way: the same side to move, and the same rights to castle and to take en passant. The three times need not follow each other. If nobody claims, the fifth time ends the game by itself.

## Exercises

lesson-repetition-perpetual-check = Black threatens to mate you. You have been checking from e8 and h5, and the king has gone to and fro. Bring a position back for the third time.
    .done = By naming this move before you play it, you could claim a draw. Checking for ever like this is called perpetual check.

lesson-repetition-third-time = This position has now stood on the board three times. What happens?
    .choice-may-claim = The player to move may claim a draw
    .choice-automatic = It is a draw by itself
    .why-not-automatic = The third time gives only the right to claim. The fifth ends the game by itself.
    .choice-repeater-loses = Whoever repeated first loses
    .why-not-repeater-loses = Repeating breaks no rule, so nobody loses by it.
    .done = If nobody claims it, the game goes on.

lesson-repetition-castling-right = White could castle. Then both kings stepped out and came back. Is this the same position as before?
    .choice-no = No
    .choice-yes = Yes
    .why-not-yes = It looks the same, but White could castle then, and never can now.
    .done = The pieces stand as they did, but White has lost the right to castle.

lesson-repetition-fifth-time = Nobody claims, and the knights keep going out and back. When does the game end by itself?
    .choice-fifth = The fifth time that a position stands
    .choice-fourth = The fourth time that a position stands
    .why-not-fourth = At the fourth time, as at the third, a draw must still be claimed.
    .choice-tenth = The tenth time that a position stands
    .why-not-tenth = It ends sooner than that: two repetitions after a draw could first be claimed.
    .done = That keeps a game from going round in circles for ever.
