### The words of the lesson in course/lessons/*-castling.toml. See chapters.ftl for their layout.

lesson-castling = Castling
    .summary = King and rook move together, once a game.
    .article = 3.8.2

## Pages

lesson-castling-page-kingside = Castling is the one move of two pieces. The king goes two squares toward a rook, and that rook hops over him, to the square that he crossed. It shelters the king and brings out the rook. This is castling on the kingside, toward the h-file.

lesson-castling-page-queenside = On the queenside, toward the a-file, the king also goes two squares, and the rook goes three. Either way you move the king first. On a screen, the rook follows by itself.

lesson-castling-page-lost-right = Once the king has moved, you can never castle, even if he goes back. Once a rook has moved, you can never castle with that rook. Here the king steps out and returns, and the right is gone.

lesson-castling-page-blocked = Four more things forbid castling, but only for as long as they last. First: every square between the king and the rook must be empty. Here the knight is in the way.

lesson-castling-page-out-of-check = Second: you can't castle out of check. White must answer the bishop's check in some other way.

lesson-castling-page-through-check = Third: the king can't cross an attacked square. The bishop attacks f1.

lesson-castling-page-into-check = Fourth: as always, the king can't land in check. The bishop attacks g1.

lesson-castling-page-attacked-rook = Only the king's three squares must be safe. It does not matter that the rook on h1 is attacked, or that the other rook would cross b1. White may castle on either side.

## Exercises

lesson-castling-kingside = Castle on the kingside: move the king two squares to the right.

lesson-castling-queenside-as-black = You are Black. Castle on the queenside, toward the a-file.

lesson-castling-clear-the-way = Clear the way and castle, in as few moves as you can.
    .hint = A pawn must move before the bishop can.

lesson-castling-through-check = White wants to castle. Is it legal?

lesson-castling-rook-has-moved = White's rook went to g1 and came back. Is castling legal?

lesson-castling-out-of-check = White wants to castle. Is it legal?

lesson-castling-attacked-rook = White wants to castle. Is it legal?
    .done = Black attacks the rook and b1, but none of the king's three squares.

lesson-castling-one-side-only = You can castle on only one side. Do it.

lesson-castling-block-the-bishop = The bishop attacks f1. Block its line, and then castle.
    .hint = Put a pawn on the diagonal between a6 and f1.
