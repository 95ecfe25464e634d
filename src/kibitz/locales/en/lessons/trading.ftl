### The words of the lesson in course/lessons/*-trading.toml. See chapters.ftl for their layout.

lesson-trading = Trading when ahead
    .summary = Trade pieces, but keep a pawn.

## Pages

lesson-trading-page-fewer-pieces = White has an extra knight, but the black rook could still make threats. So White trades it: a rook for a rook. Now Black has no piece left to fight back with, and White's king and knight can go after the pawns.

lesson-trading-page-force-it = The side that is behind will avoid a trade, so look for a way to force one. Here the rook gives check and attacks the black rook as well. Make sure that your own piece is protected: the bishop takes back.

lesson-trading-page-keep-a-pawn = Trade pieces, not pawns. You win by making a queen, and for that you need a pawn. Here the last pawns go, and White's extra knight is worth nothing: a knight alone can't mate.

## Exercises

lesson-trading-trade-rooks = You are a bishop ahead. Trade off Black's last piece.
    .otherwise = The two rooks look at each other along the e-file. Take first.
    .done = The king takes back, and your bishop is the only piece left.

lesson-trading-is-it-a-trade = You are a knight ahead, and would like to offer a trade of rooks on d1. Is that safe?
    .hint = If Black takes on d1, what takes back?
    .done = It is a trade only if you can take back.

lesson-trading-pin-to-trade = You are a bishop ahead. Pin the black rook to the king with your own rook, so that it can't run from the trade.
    .otherwise = The black rook and king stand on the same file. Put your rook there too.
    .done = Your king protects your rook, so the rooks come off.

lesson-trading-check-to-trade = You are a knight ahead, but a queen is always dangerous. Force a trade of queens.
    .otherwise = Find a check that also attacks the black queen, from a square that your knight protects.
    .hint = Look at your queen's checks.
    .done = Black must trade queens or lose one, and your knight takes back.

lesson-trading-when-behind = This time you are a knight behind, with White. The queens attack each other. Which leaves you more chances of a comeback?
    .choice-keep = Move my queen away
    .choice-trade = Trade queens
    .why-not-trade = That is what Black wants. With the queens gone, you have far fewer threats to make.
    .done = When you are behind, keep pieces and try to trade pawns.

lesson-trading-last-pawn = You are a knight ahead, and each side has one pawn. Find the only move that wins.
    .why-not-gxh5 = The king takes back, and a knight alone can't mate.
    .otherwise = Then Black trades the last pawns on g4, or has some other way to draw. Keep your pawn.
    .hint = What would you have left after a trade of pawns?
    .done = Your pawn is safe, and your king and knight can help it on.

lesson-trading-give-some-back = An uneven trade is good too, if what remains is a simple win. Give your rook for the one piece that is near enough to stop your pawn on a5.
    .otherwise = The black king is far from the a-file. Which black piece is not?
    .done = Black takes the rook, but then nothing can catch your pawn.
