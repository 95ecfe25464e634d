### The words of the lesson in course/lessons/*-stalemate.toml. See chapters.ftl for their layout.

lesson-stalemate = Stalemate
    .summary = No legal move, and no check: a draw.
    .article = 5.2.1

## Pages

lesson-stalemate-page-no-legal-move = A game that nobody wins is a draw. One kind is stalemate: the player to move is not in check, but has no legal move. Here it is Black's turn. The king is not attacked, yet every square around him is.

lesson-stalemate-page-one-square-further = With the queen one square further on, the king is attacked too, and it is checkmate. One square is the difference between a draw and a win. When you are far ahead, give check or leave your opponent a move.

## Exercises

lesson-stalemate-king-and-pawn = Is it check, checkmate, stalemate, or none of these?

lesson-stalemate-rook-on-the-edge = Is it check, checkmate, stalemate, or none of these?

lesson-stalemate-pawn-can-move = The black king can't move. Is it check, checkmate, stalemate, or none of these?
    .hint = Stalemate needs all of Black's pieces to be stuck.

lesson-stalemate-give-it = See how it happens: put Black in stalemate.
    .done = Black has no move and is not in check. With a whole queen more, White has only drawn.

lesson-stalemate-pinned-bishop = Is it check, checkmate, stalemate, or none of these?
    .hint = Can the bishop move?

lesson-stalemate-avoid-it = Win the game. Take care: one careless move is stalemate.

lesson-stalemate-unprotected-queen = Is it check, checkmate, stalemate, or none of these?

lesson-stalemate-underpromotion = A new queen would be stalemate. Promote to something that leaves Black a move.
    .otherwise = Promote the pawn, but not to a queen: she would take the king's last squares without giving check.
    .done = Black can still move, so the game goes on.
