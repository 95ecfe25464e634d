### The words of the lesson in course/lessons/*-pins.toml. See chapters.ftl for their layout.

lesson-pins = Pins
    .summary = A piece that shields its king must stay in line.
    .article = 3.1.3 and 3.9.2

## Pages

lesson-pins-page-shield = No move may leave your own king in check. This knight is all that stands between the rook and the king, so it can't move at all. It is pinned.

lesson-pins-page-along-the-line = A pinned piece may still move along the line of the pin, and may even take the piece that pins it. This bishop can slide between its king and the queen, or take her.

lesson-pins-page-still-guards = A pinned piece still guards squares against the enemy king. The black knight is pinned by the rook, and yet the white king may not take the bishop that it protects.

## Exercises

lesson-pins-find-the-pin = One white piece is pinned. Choose it.
    .why-not-e2 = If this bishop moved, the pawn on e4 would still shield the king from the rook.
    .why-not-e4 = If this pawn moved, the bishop on e2 would still shield the king from the rook.
    .why-not-f3 = The black bishop attacks this knight, but the king is not on that diagonal.
    .hint = Follow each black piece's line toward the white king. Is exactly one piece in the way?

lesson-pins-pinned-knight = Is this move legal?

lesson-pins-pinned-rook = The rook is pinned. Mark every square that it can still go to.

lesson-pins-take-the-pinner = The bishop is pinned. Is this move legal?
    .done = A pinned piece may take the piece that pins it.

lesson-pins-legal-capture = Two captures look possible, but only one is legal. Play it.

lesson-pins-pin-the-queen = Pin the black queen to her king with your rook.
    .done = Now the queen can't leave the e-file.

lesson-pins-guarded-square = The black bishop is pinned by the rook. May the white king go here?
