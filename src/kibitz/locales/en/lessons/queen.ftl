### The words of the lesson in course/lessons/*-queen.toml. See chapters.ftl for their layout.

lesson-queen = The queen
    .summary = A rook and a bishop in one.
    .article = 3.4 and 3.5

## Pages

lesson-queen-page-moves = The queen moves like a rook or like a bishop: along a rank, a file or a diagonal, as far as she likes. She is the strongest piece.

lesson-queen-page-no-jumping = She keeps to one line in each move, and she can't jump. Her own pawn on d6 stops her short. She can take the bishop on f6, but go no further.

## Exercises

lesson-queen-two-stars = Collect both stars: once like a rook, and once like a bishop.

lesson-queen-bent-line = Is this move legal?

lesson-queen-reach = Mark every square that the queen can go to.
    .hint = A queen looks in eight directions.

lesson-queen-backward-capture = Is this move legal?
    .done = The pawn is not on the queen's path, and she may go backward as freely as forward.

lesson-queen-five-stars = Collect every star. Plan the order before you start.

lesson-queen-take-all = Take all the black pieces. Your pawns stay where they are.
