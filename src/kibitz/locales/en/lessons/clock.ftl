### The words of the lesson in course/lessons/*-clock.toml. See chapters.ftl for their layout.

lesson-clock = The clock
    .summary = Run out of time, and you lose.
    .article = 6.3 and 6.9

## Pages

lesson-clock-page-time-control = A game may be played with a clock. Each player has a store of time, which runs down only during their own turn. “10+5” means ten minutes each, and five seconds added for every move that you make.

lesson-clock-page-out-of-time = If your time runs out you lose, however well you stand. The one exception is that it is a draw if your opponent could not possibly give mate. If White's time runs out here it is a draw, because Black has only the king.

## Exercises

lesson-clock-whose-time = White has just moved. Whose time is running?
    .choice-black = Black's
    .choice-white = White's
    .why-not-white = White's clock stopped when White moved.
    .choice-both = Both players'
    .why-not-both = Only one clock runs at a time: that of the player to move.
    .done = Your clock runs only while it is your turn.

lesson-clock-increment = In a “3+2” game you have 60 seconds left. You think for 10 seconds, and move. How many do you have now?
    .choice-52 = 52
    .choice-50 = 50
    .why-not-50 = That leaves out the two seconds that are added for each move.
    .choice-53 = 53
    .why-not-53 = The 3 is the minutes at the start. It is the 2 that is added for each move.
    .choice-62 = 62
    .why-not-62 = The ten seconds of thinking come off first.
    .done = Ten seconds were used, and two were added for the move.

lesson-clock-far-ahead = White is far ahead, but White's time runs out. What is the result?
    .choice-win-for-black = Black wins
    .choice-draw = A draw
    .why-not-draw = It would be a draw only if Black could not possibly give mate.
    .choice-win-for-white = White wins
    .why-not-win-for-white = Having more pieces is no help once your time is gone.
    .done = Black's rook could give mate, so the loss on time stands.

lesson-clock-against-a-bare-king = Black's time runs out. What is the result?
    .choice-draw = A draw
    .choice-win-for-white = White wins
    .why-not-win-for-white = To win on time, White would need something that could give mate.
    .choice-win-for-black = Black wins
    .why-not-win-for-black = A player whose time has run out can't win.
    .done = White's bare king could never give mate.

lesson-clock-against-a-pawn = Black's time runs out. White has just one pawn. What is the result?
    .choice-win-for-white = White wins
    .choice-draw = A draw
    .why-not-draw = With Black's help the pawn could become a queen and give mate, and that is enough.
    .done = The pawn could be promoted and give mate. It need not be likely, only possible.

lesson-clock-last-second = You have one second left. Checkmate ends the game before your time can run out. Find it.
