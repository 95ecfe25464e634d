### The words of the lesson in course/lessons/*-agreement-and-resignation.toml. See chapters.ftl for their layout.

lesson-agreement-and-resignation = Agreeing and resigning
    .summary = Two ways for the players to end the game themselves.
    .article = 5.1.2, 5.2.3 and 9.1

## Pages

lesson-agreement-and-resignation-page-offering = Once both sides have moved, you may offer a draw at any point, best just after your own move. If your opponent accepts, the game is drawn. They may decline, in words or just by moving. Players often agree when neither sees a way to win, as here.

lesson-agreement-and-resignation-page-resigning = You may also resign: give up, and lose at once. The one exception is that it counts as a draw if your opponent could not possibly give mate. You never have to resign. Between beginners it pays to play on, because stalemates do happen.

## Exercises

lesson-agreement-and-resignation-offer-ignored = You offer a draw. Your opponent says nothing, and makes a move. What now?
    .choice-goes-on = The game goes on
    .choice-draw = It is a draw
    .why-not-draw = A draw by agreement needs both players to want it.
    .choice-still-open = They may still accept later
    .why-not-still-open = The offer ended when they moved. Either of you may make a new one.
    .done = Making a move declines the offer.

lesson-agreement-and-resignation-offer-accepted = White is far ahead, but accepts Black's offer of a draw. What is the result?
    .choice-draw = A draw
    .choice-win-for-white = White wins
    .why-not-win-for-white = Having more pieces wins nothing by itself, and White agreed to the draw.
    .done = An agreement stands, whatever is on the board.

lesson-agreement-and-resignation-better-than-a-draw = Black offers you a draw. Look before you answer: you have something better. Play it.

lesson-agreement-and-resignation-resigning = Black resigns here. What is the result?
    .choice-win-for-white = White wins
    .choice-draw = A draw
    .why-not-draw = White's rook could give mate, so the resignation loses.
    .choice-mate-needed = White must still give mate
    .why-not-mate-needed = A resignation ends the game on the spot.
    .done = Resigning loses at once. No checkmate is needed.

lesson-agreement-and-resignation-against-a-bare-king = Black has to leave, and resigns. White has only the king. What is the result?
    .choice-draw = A draw
    .choice-win-for-white = White wins
    .why-not-win-for-white = A player wins only if they could possibly have given mate, and a bare king can't.
    .choice-win-for-black = Black wins
    .why-not-win-for-black = Black gave up, and so can't win.
    .done = A bare king could never give mate, so White can't be given the win.
