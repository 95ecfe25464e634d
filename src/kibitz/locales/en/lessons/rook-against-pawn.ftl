### The words of the lesson in course/lessons/*-rook-against-pawn.toml. See chapters.ftl for their layout.

lesson-rook-against-pawn = Rook against pawn
    .summary = A race between your king and the pawn.

## Pages

lesson-rook-against-pawn-page-king-comes-back = A rook can stop a pawn, but can't take it for nothing while the enemy king protects it. So hurry back with your own king, and put the rook behind the pawn. Once both attack it, it falls.

lesson-rook-against-pawn-page-too-far = If your king comes too late, you have to give the rook for the pawn, and it is a draw.

lesson-rook-against-pawn-page-cut-off = If the enemy king is still on one of his first three ranks, cut him off with the rook. He can't cross its rank. If the pawn runs on alone, the rook goes after it and takes it.

## Exercises

lesson-rook-against-pawn-all-alone = This pawn has run far ahead of its king. Win it.
    .hint = Attack it from behind.

lesson-rook-against-pawn-hurry-back = The black king protects the pawn. Bring your own king back, and win it.
    .hint = Head for the squares in front of the pawn. The rook can wait.

lesson-rook-against-pawn-too-late = It is White's move. How does this end?
    .choice-draw = It is a draw
    .choice-win = White wins
    .why-not-win = The pawn needs just two more steps, and its king is beside it. White's king is much too far away.
    .done = White will have to give the rook for the pawn.

lesson-rook-against-pawn-no-time-to-lose = Your king is only just in time. Win.
    .hint = Go down the board beside the black king, and then use the rook from behind.

lesson-rook-against-pawn-cut-him-off = Your king is as far away as can be, and only one move wins. Find it, and finish.
    .hint = Keep the black king from following his pawn.

lesson-rook-against-pawn-with-the-pawn = Now you have the pawn. Keep your king beside it, and hold the draw.
    .hint = Push the pawn while your king can still protect it.

lesson-rook-against-pawn-not-a-queen = You are Black. White threatens mate on a1, and a new queen would not stop it. Hold the draw.
    .hint = Promote with check. Afterwards, keep your new piece close to your king.
