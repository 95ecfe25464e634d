### The words of the lesson in course/lessons/*-rook.toml. See chapters.ftl for their layout.

lesson-rook = The rook
    .summary = Straight along ranks and files.
    .article = 3.3 and 3.5

## Pages

lesson-rook-page-moves = The rook moves in a straight line: forward, back or sideways, as far as it likes. The dots show every square that this rook can go to.

lesson-rook-page-no-jumping = A rook can't jump. It must stop short of a piece of its own side, like the pawn on d6. It may land on an enemy piece, like the knight on g4, but can go no further.

lesson-rook-page-taking = Landing on an enemy piece takes it: that piece leaves the board. A move that the rules allow is called legal.

## Exercises

lesson-rook-first-star = Move the rook to the star. Drag it there, or choose the rook and then the square.

lesson-rook-round-a-corner = A rook can't turn a corner in the middle of a move. Reach this star in two moves.

lesson-rook-four-stars = Collect every star, in as few moves as you can. The rook must stop on each one.

lesson-rook-reach = Mark every square that the rook can go to.
    .hint = Look in all four directions. It can take the black piece, but not its own pawn.

lesson-rook-backward-capture = Is this move legal?
    .done = A rook goes backward as freely as forward.

lesson-rook-jump = Is this move legal?

lesson-rook-own-pawns = Your own pawns are in the way, and they stay where they are. Go round them.

lesson-rook-take-all = Take all the black pieces. They will stand still.
