### The words of the lesson in course/lessons/*-final-test.toml. See chapters.ftl for their layout.

lesson-final-test = The final test
    .summary = One question on every rule.

## Pages

lesson-final-test-page-introduction = There is a question here on every rule. You have one try at each, and no hints. If you miss one, Kibitz shows you why, and at the end it lists the lessons that are worth another look.

## Exercises

lesson-final-test-board = Turn the board if it needs turning, and say when it is ready.

lesson-final-test-square-names = Choose the square f3.

lesson-final-test-pieces = Mark both bishops.

lesson-final-test-setting-up = Finish setting up Black's pieces.

lesson-final-test-rook = Mark every square that the rook can go to.

lesson-final-test-bishop = Is this move legal?

lesson-final-test-queen = Take something with the queen.

lesson-final-test-knight = Mark every square that the knight can go to.

lesson-final-test-king = Mark every square that the king can go to.

lesson-final-test-capturing = Is this move legal?

lesson-final-test-pawn-moves = Is this move legal?

lesson-final-test-pawn-captures = Mark every square that the pawn can go to.

lesson-final-test-promotion = Promote the pawn so that it gives check.

lesson-final-test-safe-squares = Mark every square that the white king can go to.

lesson-final-test-giving-check = Is the black king in check?

lesson-final-test-out-of-check = Get out of check by blocking.

lesson-final-test-pinned-bishop = Is this move legal?

lesson-final-test-pinned-rook = Is this move legal?
    .done = The rook is pinned, but it stays on the line of the pin.

lesson-final-test-checkmate = Give checkmate.

lesson-final-test-castling-into-check = White wants to castle. Is it legal?

lesson-final-test-castling-attacked-rook = Black wants to castle. Is it legal?
    .done = The rook is attacked, but that does not matter.

lesson-final-test-castle = Castle.

lesson-final-test-en-passant = Black has just played b7 to b5. Take something.

lesson-final-test-stalemate = Is it check, checkmate, stalemate, or none of these?

lesson-final-test-no-mate-possible = White has a king and a bishop. Does the game go on?
    .choice-no = No, it is a draw
    .choice-yes = Yes, White can still win
    .why-not-yes = A king and one bishop can never mate a bare king, even in the corner.
    .done = A king and one bishop can never mate a bare king.

lesson-final-test-repetition = How many times must the same position stand before a draw may be claimed?
    .choice-3 = 3
    .choice-2 = 2
    .why-not-2 = Twice is not enough: it takes three times.
    .choice-5 = 5
    .why-not-5 = The fifth time ends the game by itself, but the third may already be claimed.
    .done = Three times may be claimed, and five end the game.

lesson-final-test-fifty-moves = Make a move that starts the fifty-move count again.

lesson-final-test-draw-offer = White offers a draw, and Black says no. What now?
    .choice-goes-on = The game goes on
    .choice-draw = It is a draw
    .why-not-draw = An offer is not enough. The other player must accept it.
    .choice-resigned = White has resigned
    .why-not-resigned = Offering a draw gives nothing up. Play simply goes on.
    .done = A draw by agreement needs both players.

lesson-final-test-clock = White's time runs out. What is the result?
    .choice-draw = A draw
    .choice-win-for-black = Black wins
    .why-not-win-for-black = Black has only the king, and could never give mate, so it is a draw.
    .choice-win-for-white = White wins
    .why-not-win-for-white = A player whose time has run out can't win. It is a draw, since Black could never mate.
    .done = Black's bare king could never give mate.

lesson-final-test-notation = Play this move on the board.
