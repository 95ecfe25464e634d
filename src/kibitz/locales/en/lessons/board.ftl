### The words of the lesson in course/lessons/*-board.toml. See chapters.ftl for their layout.

lesson-board = The board
    .summary = Sixty-four squares, and how each gets its name.
    .article = 2.1 and 2.4

## Pages

lesson-board-page-two-players = Chess is a game for two players, called White and Black. They face each other across a board of 64 squares, light and dark. Each has a light square in the near right-hand corner. Remember: white on the right.

lesson-board-page-files = A column of squares is called a file. The files have letters, from a on White's left to h on White's right. The dots show the e-file.

lesson-board-page-ranks = A row of squares is called a rank. The ranks have numbers, from 1 on White's side to 8 on Black's side. The dots show rank 4.

lesson-board-page-square-names = Each square is named by its file and then its rank. The e-file meets rank 4 on the square e4.

lesson-board-page-diagonals = A slanting line of squares that touch at their corners is a diagonal. All its squares have the same colour. This one runs from b1 to h7.

## Exercises

lesson-board-turn-the-board = Turn the board until the bottom right corner is a light square. Then say that it is ready.
    .hint = White on the right.

lesson-board-c-file = Mark all eight squares of the c-file. Choosing a square again unmarks it.
    .hint = A file is a column. The letters are along the bottom edge.

lesson-board-rank-6 = Mark all eight squares of rank 6.
    .hint = A rank is a row. The numbers are along the left edge.

lesson-board-where-lines-meet = Choose the square where those two lines meet: c6.
    .hint = Find the letter c, then go up to rank 6.

lesson-board-centre = Mark the four squares in the middle: d4, e4, d5 and e5.
    .done = These four are called the centre.

lesson-board-diagonal = Mark the diagonal that runs from a4 to e8.
    .hint = From a4, go one square up and one to the right, again and again.
