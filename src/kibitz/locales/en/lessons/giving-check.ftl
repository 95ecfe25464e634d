### The words of the lesson in course/lessons/*-giving-check.toml. See chapters.ftl for their layout.

lesson-giving-check = Check
    .summary = An attack on the king.
    .article = 3.9.1

## Pages

lesson-giving-check-page-attack-on-the-king = When a piece attacks the enemy king, that king is in check. Here the rook moves to the e-file and gives check. You need not say it aloud.

lesson-giving-check-page-discovered = A piece can also give check by standing still while another gets out of its way. The knight moves, and uncovers the bishop's attack. That is a discovered check. If the knight attacked the king too, it would be a double check.

## Exercises

lesson-giving-check-with-the-rook = Give check with the rook.

lesson-giving-check-with-the-bishop = Give check with the bishop.

lesson-giving-check-shielded-king = Is the black king in check?

lesson-giving-check-with-the-knight = Give check with the knight.

lesson-giving-check-with-a-pawn = Even a pawn can give check. Find the way.

lesson-giving-check-distant-bishop = Is the white king in check?

lesson-giving-check-double = Give a double check: move the knight so that both it and the rook attack the king.
