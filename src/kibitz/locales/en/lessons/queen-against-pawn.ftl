### The words of the lesson in course/lessons/*-queen-against-pawn.toml. See chapters.ftl for their layout.

lesson-queen-against-pawn = Queen against pawn
    .summary = You queened first. Now stop the other pawn.

## Pages

lesson-queen-against-pawn-page-in-front = The simplest win is to put the queen in front of the pawn. A king can never drive her away, so your own king has all the time he needs to come and help.

lesson-queen-against-pawn-page-gain-a-move = If the pawn is one step from promoting, come closer with checks and attacks on the pawn, until the king has to stand in front of it. That blocks it for one move, which you use to bring your king. Then do it again.

lesson-queen-against-pawn-page-rook-pawn = Against a rook's pawn that has come so far, this fails. The king in front of the pawn has no move, so a step of your king would be stalemate. It is a draw, unless your king is already close.

lesson-queen-against-pawn-page-bishop-pawn = One step from promoting, a pawn on the c-file or the f-file draws too, if your king is far away. The defender goes into the corner, and lets you take the pawn: that is stalemate.

## Exercises

lesson-queen-against-pawn-block-it = Put your queen on the square where the pawn wants to promote.
    .otherwise = The pawn promotes on d1. Your queen can get there in one move.
    .done = The pawn can never get past her.

lesson-queen-against-pawn-bring-the-king = The queen has stopped the pawn. Bring your king, and take it.
    .hint = Leave the queen where she is.

lesson-queen-against-pawn-force-him-in-front = Give the check after which the king must stand in front of his pawn, or lose it.
    .otherwise = Check from a square where your queen also attacks the pawn, and guards c2.
    .done = The king has to go to d1 to keep the pawn, and your king gains a step.

lesson-queen-against-pawn-free-move = The king blocks his own pawn, so you have a free move. Use it, and win.
    .hint = Bring your king. When the pawn could promote again, check or pin it.

lesson-queen-against-pawn-whole-method = The pawn is about to promote. Win with the whole method.
    .hint = Check, or pin the pawn. Move your king only while the black king stands on e1.

lesson-queen-against-pawn-which-pawn = The king stands in front of his pawn, and it is White's move. How does this end?
    .choice-draw = It is a draw
    .choice-win = White wins
    .why-not-win = A step of the white king is stalemate, so he never gets closer.
    .done = White never has time to bring the king.

lesson-queen-against-pawn-save-yourself = Now you have the pawn, and you are in check. Hold the draw.
    .why-not-Kf8 = That loses. You block your own pawn, so the black king has time to come closer.
    .hint = You need not protect the pawn, if taking it is stalemate.

lesson-queen-against-pawn-close-enough = A rook's pawn, but this time your king is close. Win, even if the pawn promotes.
    .hint = With your king on b3, your queen threatens mate, and a new queen in the corner can't stop it.
