### The words of the lesson in course/lessons/*-two-rook-mate.toml. See chapters.ftl for their layout.

lesson-two-rook-mate = Mate with two rooks
    .summary = Drive the king to the edge, rung by rung.

## Pages

lesson-two-rook-mate-page-ladder = A bare king is easiest to mate at the edge of the board. Two rooks drive him there like feet on a ladder: one guards a rank so that he can't come back, and the other checks on the next. It works just as well with files.

lesson-two-rook-mate-page-slide-away = The king will go after your rooks. When he comes close, slide that rook to the far side, along the same rank, and carry on. Keep the rooks on different files, so that they don't block each other.

## Exercises

lesson-two-rook-mate-last-rung = The last rung. Give checkmate.

lesson-two-rook-mate-next-rung = One rook guards rank 5. Check with the other, to push the king back a rank.
    .otherwise = Leave the rook on h5 to guard rank 5, and give check along rank 6 with the other.

lesson-two-rook-mate-two-rungs = Climb the last two rungs. Black will defend as well as it can be done.
    .hint = The rook on a6 guards rank 6. Check on rank 7 with the other.

lesson-two-rook-mate-attacked-rook = The king is attacking a rook. Save it, and then mate.
    .hint = Slide an attacked rook far away, along its rank.

lesson-two-rook-mate-from-the-centre = Now all the way from the centre.
    .hint = Guard the rank behind the king with one rook, and check with the other.
