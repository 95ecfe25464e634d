### The words of the lesson in course/lessons/*-setting-up.toml. See chapters.ftl for their layout.

lesson-setting-up = Setting up
    .summary = From an empty board to the first move.
    .article = 1.2, 2.2, 2.3 and 4

## Pages

lesson-setting-up-page-the-set = A real set has a board and 32 pieces, half light and half dark, and often two spare queens. Keep the pieces away from young children, who could choke on them.

lesson-setting-up-page-corners-inward = Turn the board with white on the right. Then work inward from the corners: rooks, knights, bishops. White's pieces go on rank 1, and Black's on rank 8.

lesson-setting-up-page-queens-colour = The queen goes on her own colour: the white queen on the light square d1, and the black queen on the dark square d8. The king stands beside her, and the pawns fill the rank in front.

lesson-setting-up-page-white-first = White makes the first move, and then the players take turns. On your turn you must move one of your own pieces. You can never pass.

lesson-setting-up-page-touch-move = On a real board, think before you touch. If you touch a piece of your own you must move it, and an enemy piece you must take, so long as that is legal. Once you let go, the move stands. To straighten a piece on your turn, first say “I adjust”.

## Exercises

lesson-setting-up-turn-the-board = You sit down at a real board. Turn it if it needs turning, and say when it is ready.

lesson-setting-up-first-rank = Put White's pieces on the first rank, one at a time.

lesson-setting-up-queens-and-kings = Now place the queens and kings of both sides.

lesson-setting-up-swapped-pieces = Two pieces have changed places by mistake. Mark them.
    .hint = Is each queen on her own colour?

lesson-setting-up-first-move = The game is about to begin. Is this legal as its first move?

lesson-setting-up-whole-board = Set up the whole board.
    .done = The board is ready for a game.
