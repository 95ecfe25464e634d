### The words of the lesson in course/lessons/*-fifty-moves.toml. See chapters.ftl for their layout.

lesson-fifty-moves = Fifty moves
    .summary = A game that gets nowhere may be claimed as a draw.
    .article = 9.3 and 9.6.2

## Pages

lesson-fifty-moves-page-the-claim = When each side has made fifty moves with no capture and no pawn move, the player to move may claim a draw. If your own move will complete the fifty, name it and claim before you play it. Kibitz counts for you, and tells you when.

lesson-fifty-moves-page-starting-again = Any capture or pawn move, by either side, starts the count again from nothing. If nobody claims, seventy-five moves each end the game by themselves, unless the last of them gives mate.

## Exercises

lesson-fifty-moves-pawn-move = Forty-nine moves each have gone by with no capture or pawn move. You still hope to win, so start the count again.
    .done = A pawn has moved, so the count is back at nothing.

lesson-fifty-moves-capture = Your pawn is blocked. Find the other way to start the count again.
    .done = A capture starts the count again too.

lesson-fifty-moves-check = White gives check with the rook. Does a check start the count again?
    .choice-no = No
    .choice-yes = Yes
    .why-not-yes = A check takes nothing and moves no pawn, so the count goes on.
    .done = Only a capture or a pawn move does.

lesson-fifty-moves-twenty-five-each = White has made 25 moves and Black 25, with no capture or pawn move. May a draw be claimed?
    .choice-not-yet = Not yet
    .choice-yes = Yes
    .why-not-yes = That is fifty in all, but the rule asks for fifty by each side.
    .done = It takes fifty moves by each side.

lesson-fifty-moves-mate-on-the-last-move = Nobody claimed. The move that completed seventy-five for each side gave checkmate. What is the result?
    .choice-win-for-white = White wins
    .choice-draw = A draw
    .why-not-draw = Any other move would have drawn, but a checkmate always stands.
    .done = Checkmate comes first.
