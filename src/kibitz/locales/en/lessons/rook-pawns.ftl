### The words of the lesson in course/lessons/*-rook-pawns.toml. See chapters.ftl for their layout.

lesson-rook-pawns = Rook's pawns
    .summary = A pawn on the edge is the hardest to win with.

## Pages

lesson-rook-pawns-page-the-corner = A pawn on the a-file or the h-file is called a rook's pawn. If the defending king gets to the corner in front of it, he can't be driven out. All that White can get is stalemate.

lesson-rook-pawns-page-shut-in = The defender has a second way to draw. If the other king goes into the corner himself, shut him in. Here White stands in the way of his own pawn.

lesson-rook-pawns-page-how-to-win = So a rook's pawn has just two key squares, on the next file: here b7 and b8. From there the king keeps the enemy out of the corner, and is not in his pawn's way.

## Exercises

lesson-rook-pawns-far-ahead = White's king is well ahead of the pawn, and it is White's move. How does this end?
    .choice-draw = It is a draw
    .choice-win = White wins
    .why-not-win = With any other pawn, a king so far ahead would win. But here the black king goes to h8, and can't be driven out.
    .done = The black king has the corner.

lesson-rook-pawns-to-the-corner = Run for the corner in front of the pawn, and hold the draw.
    .hint = Get to g1 or h1 before the black king gets to g2.

lesson-rook-pawns-get-there-first = Keep the black king out of the corner, and win.
    .hint = Head for b7. The pawn can wait.

lesson-rook-pawns-shut-him-in = You can't reach the corner. Shut the black king in instead.
    .hint = Don't let him out to b2 or b1.

lesson-rook-pawns-not-the-edge = Win this. Take care not to get shut in on the edge.
    .hint = Head for g7, and stay off the h-file.

lesson-rook-pawns-wrong-bishop = White has a bishop as well, and it is White's move. Look at the colour of the corner. How does this end?
    .choice-draw = It is a draw
    .choice-win = White wins
    .why-not-win = The corner is dark, and this bishop moves on light squares. Nothing can drive the king out of h8.
    .done = A bishop helps a rook's pawn against a king in the corner only if it can attack that corner.
