### The words of the lesson in course/lessons/*-en-passant.toml. See chapters.ftl for their layout.

lesson-en-passant = En passant
    .summary = A pawn can't slip past with a double step.
    .article = 3.7.3.1 and 3.7.3.2

## Pages

lesson-en-passant-page-in-passing = En passant is French for “in passing”. When a pawn makes a double step and lands right beside an enemy pawn, that pawn may take it as if it had moved only one square. The taker goes to the square that was crossed, and the other pawn leaves the board.

lesson-en-passant-page-at-once = It must be done at once, on the very next move. Here White moves the king instead, and the chance is gone for good.

lesson-en-passant-page-single-step = Only a pawn can take this way, and only after a double step. This black pawn came alongside by a single step, so it can't be taken en passant.

## Exercises

lesson-en-passant-first-capture = Black's pawn has just gone from c7 to c5. Take it en passant.
    .hint = Your pawn goes to the square that the black pawn crossed.

lesson-en-passant-which-pawn = There is a black pawn on each side of yours, but only one has just made a double step. Take it.
    .hint = The tinted squares show Black's last move.

lesson-en-passant-too-late = Black played d7 to d5. Then both kings moved. Is this capture legal now?

lesson-en-passant-reach = Black has just played e7 to e5. Mark every square that your pawn can go to.

lesson-en-passant-in-time = Black has just played f7 to f5. Is this capture legal?

lesson-en-passant-after-single-step = Black has just played g6 to g5. Is this capture legal?

lesson-en-passant-as-black = You are Black, and White has just played f2 to f4. Take en passant.

lesson-en-passant-out-of-check = The pawn's double step gives check. Get out of it by capturing.
