### The words of the lesson in course/lessons/*-pieces.toml. See chapters.ftl for their layout.

lesson-pieces = Meet the pieces
    .summary = Six kinds of piece, and what the game is about.
    .article = 1.2 and 2.2

## Pages

lesson-pieces-page-starting-position = This is how every game begins. Each side has sixteen pieces: a king, a queen, two rooks, two bishops, two knights and eight pawns.

lesson-pieces-page-taking-turns = White moves first. Then the players take turns, one move each. The aim is to trap the other side's king. Each kind of piece moves in its own way, and the next lessons show how.

## Exercises

lesson-pieces-rooks = Mark all four rooks. They look like castle towers.

lesson-pieces-knights = Mark all four knights. They look like horses.

lesson-pieces-kings = Mark both kings. A king has a cross on top of his crown.

lesson-pieces-queens = The pieces have moved about. Mark both queens. A queen's crown has five points.

lesson-pieces-bishops = Mark all three bishops. A bishop wears a tall, pointed hat.

lesson-pieces-pawns = Mark Black's pawns, the smallest of the black pieces.
