### The words of the lesson in course/lessons/*-knight.toml. See chapters.ftl for their layout.

lesson-knight = The knight
    .summary = The one piece that jumps.
    .article = 3.6

## Pages

lesson-knight-page-moves = The knight moves in an L: two squares in a straight line, then one to the side. You can also think of it as one square straight and one diagonally onward. It always lands on the other colour.

lesson-knight-page-jumping = The knight is the only piece that jumps. Pieces on the way neither stop it nor are taken. Only the landing square matters: it can take the bishop on f5, but not land on its own pawn on c6.

## Exercises

lesson-knight-first-star = Jump to the star.

lesson-knight-four-stars = Hop from star to star.

lesson-knight-reach = Mark all eight squares that the knight can go to.

lesson-knight-over-the-pawns = Is this move legal?
    .done = A knight jumps over anything.

lesson-knight-near-the-edge = Near the edge a knight has fewer moves. Mark them.

lesson-knight-next-door = The square next door is a long way for a knight. Get there in three moves.
    .hint = Work backward: from which squares could a knight reach the star?

lesson-knight-take-all = Take all the black pieces.
