### The words of the lesson in course/lessons/*-pawn-moves.toml. See chapters.ftl for their layout.

lesson-pawn-moves = How pawns move
    .summary = Straight ahead, and never back.
    .article = 3.7.1 and 3.7.2

## Pages

lesson-pawn-moves-page-forward = A pawn moves one square straight forward, never sideways or back. From its starting square it may go two at once: a double step. White's pawns start on rank 2.

lesson-pawn-moves-page-blacks-direction = Forward means toward the other player. Black's pawns start on rank 7, and go down the board.

lesson-pawn-moves-page-blocked = Any piece straight ahead blocks a pawn, whether friend or enemy. The pawn can't take it or jump over it. The pawns on b4 and e2 are stuck, and the pawn on g2 can make only a single step.

## Exercises

lesson-pawn-moves-first-star = Walk the pawn to the star.

lesson-pawn-moves-double-step = This pawn begins on its starting square. Reach the star in two moves.
    .hint = Begin with the double step.

lesson-pawn-moves-second-double-step = Is this move legal?

lesson-pawn-moves-late-double-step = Is this move legal?
    .done = Each pawn may begin with a double step, however late in the game.

lesson-pawn-moves-over-a-piece = Is this move legal?

lesson-pawn-moves-as-black = You are Black now, so the board is turned round. Mark every square that the pawn can go to.

lesson-pawn-moves-two-pawns = Collect every star. Think before a double step: a pawn can't go back.

lesson-pawn-moves-unblock = Your knight blocks your pawn. Collect both stars.
