### The words of the lesson in course/lessons/*-bishop.toml. See chapters.ftl for their layout.

lesson-bishop = The bishop
    .summary = Along diagonals, on one colour for life.
    .article = 3.2 and 3.5

## Pages

lesson-bishop-page-moves = The bishop moves along diagonals, as far as it likes. So a bishop that starts on a light square stays on light squares for the whole game.

lesson-bishop-page-no-jumping = Like the rook, it can't jump. Its own pawn on g6 stops it short. It can take the rook on c6, but go no further.

lesson-bishop-page-two-colours = Each side starts with one bishop on a light square and one on a dark square. Between them they can visit the whole board.

## Exercises

lesson-bishop-first-star = Move the bishop to the star.

lesson-bishop-straight-ahead = This star is straight ahead, so the bishop needs two moves.
    .hint = Go out toward one edge, then come back in.

lesson-bishop-four-stars = Collect every star.

lesson-bishop-reach = Mark every square that the bishop can go to.

lesson-bishop-along-a-file = Is this move legal?

lesson-bishop-two-bishops = Each star can be reached by only one of your bishops. Collect them all.
    .hint = Match the colour of the star's square to the colour of the bishop's square.

lesson-bishop-take-all = Take all the black pieces. The order matters.
