### The words of the lesson in course/lessons/*-check.toml. See chapters.ftl for their layout.

lesson-check = Getting out of check
    .summary = Away, block or capture.
    .article = 3.9

## Pages

lesson-check-page-three-ways = When your king is in check, your next move must end it. There are three ways, as easy as ABC. Away: the king steps to h2. Block: the bishop goes between, on f1. Capture: the knight takes the rook.

lesson-check-page-no-block = A knight jumps, so its check can't be blocked. Nor can a check from a piece that stands right next to the king. That leaves away or capture.

lesson-check-page-double = In a double check, no block or capture by another piece stops both attackers. The king himself must move.

## Exercises

lesson-check-away = You are in check. Move the king away.

lesson-check-block = You are in check. Block it.

lesson-check-capture = You are in check. Capture the attacker.

lesson-check-ignoring-it = White would like to take the queen. Is this move legal?

lesson-check-escape-squares = You are in check. Mark every square to which the king can escape.
    .hint = Stepping back along the rook's line is no escape.

lesson-check-by-a-knight = A knight gives check. Only one move gets you out of it.
    .hint = The king has nowhere to go, and a knight can't be blocked.

lesson-check-double-as-black = You are Black, and in double check. Get out of it.
    .hint = Your queen could take either attacker, but the other would still give check.
