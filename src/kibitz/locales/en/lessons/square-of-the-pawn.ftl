### The words of the lesson in course/lessons/*-square-of-the-pawn.toml. See chapters.ftl for their layout.

lesson-square-of-the-pawn = The square of the pawn
    .summary = See at a glance whether a king catches a pawn.

## Pages

lesson-square-of-the-pawn-page-draw-it = Can the king catch this pawn? You need not count moves. Follow the diagonal from the pawn to the last rank, and picture the square around it. That is the square of the pawn.

lesson-square-of-the-pawn-page-step-in = If the king is in the square, or can step into it on his move, he catches the pawn. He loses no time by walking along a diagonal.

lesson-square-of-the-pawn-page-too-late = With White to move, it is different. The square shrinks with each step of the pawn, and the king never gets in.

lesson-square-of-the-pawn-page-double-step = A pawn at home can go two squares at once. So draw its square as if it stood one rank further up.

## Exercises

lesson-square-of-the-pawn-mark-it = Mark the pawn's square, on the side of the black king. It includes the pawn's own place.
    .hint = The diagonal runs from c6 to e8.
    .done = The king on g7 can't get in.

lesson-square-of-the-pawn-in-or-out = It is White's move, and the pawn runs. Does the king catch it?
    .choice-draw = Yes, he catches it
    .choice-win = No, it becomes a queen
    .why-not-win = The square reaches from c4 to g8, and the king on g6 is inside it.
    .done = The square reaches from c4 to g8, and he is inside it.

lesson-square-of-the-pawn-run = The black king is just outside the square. Win.
    .hint = Any move of your king lets him step in.

lesson-square-of-the-pawn-catch-it = Now you defend. Step into the pawn's square, and catch it.
    .hint = This pawn runs down the board. Its square reaches from b5 to f1.

lesson-square-of-the-pawn-from-home = It is White's move. Does the king catch this pawn?
    .choice-draw = Yes, he catches it
    .choice-win = No, it becomes a queen
    .why-not-draw = The pawn goes two squares at once. Draw its square from h3: it reaches only to the c-file.
    .done = After the double step, he is too far behind.

lesson-square-of-the-pawn-one-way-in = You are Black. Only one move gets into the square. Find it, and hold the draw.
    .hint = The square reaches from b4 to f8.

lesson-square-of-the-pawn-keep-him-out = The black king is inside the square, but you have a king too. Put him in the way, and win.
    .hint = Black wants to walk up the diagonal through e4 and d5. Take those squares from him.
