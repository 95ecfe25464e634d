### The words of the lesson in course/lessons/*-king.toml. See chapters.ftl for their layout.

lesson-king = The king
    .summary = One step in any direction.
    .article = 3.8.1

## Pages

lesson-king-page-moves = The king moves one square in any direction: straight or diagonally. He is slow, but he is the piece that the whole game is about.

lesson-king-page-taking = He can't step onto a piece of his own side, like the pawn on d5. He can take an enemy piece beside him, like the pawn on e3.

## Exercises

lesson-king-first-star = Walk the king to the star.

lesson-king-reach = Mark every square that the king can go to.

lesson-king-two-squares = Is this move legal?

lesson-king-diagonal-steps = A diagonal step covers more ground. Reach the star in four moves.

lesson-king-own-pawns = Collect every star. Your pawns stay where they are.
