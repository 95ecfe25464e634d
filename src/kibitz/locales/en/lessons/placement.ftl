### The words of the lesson in course/lessons/*-placement.toml. See chapters.ftl for their layout.

lesson-placement = Find your place
    .summary = A few minutes of questions, to skip what you already know.

## Pages

lesson-placement-page-introduction = These questions start easy and get harder. You have one try at each. The test ends at your third miss, and you may stop sooner. Kibitz then skips the chapters that you know. Their lessons stay open, with their stars still to earn.

## Exercises

lesson-placement-knight = Move a knight to f5.
    .otherwise = The knight on d4 can go to f5: two squares to the right, and one up.

lesson-placement-pawn = Mark every square that the white pawn can go to.

lesson-placement-out-of-check = Your king is in check. Get him out of it.

lesson-placement-mate = Give checkmate in one move.

lesson-placement-castle = Castle, on whichever side is allowed.

lesson-placement-en-passant = Black has just moved. Take a pawn.

lesson-placement-stalemate = It is Black's turn. What is the state of this game?

lesson-placement-repetition = The same position is on the board for the third time. What follows?
    .choice-claim = A draw may be claimed
    .choice-over = The game is over by itself
    .why-not-over = Only the fifth time ends the game by itself. At the third, a draw may be claimed.
    .choice-loses = Whoever repeated it loses
    .why-not-loses = Nobody loses by repeating. At the third time, a draw may be claimed.
    .choice-nothing = Nothing at all
    .why-not-nothing = The third time gives the right to claim a draw.

lesson-placement-notation = Write this move down.

lesson-placement-rook-mate = Give checkmate in two moves.

lesson-placement-threat = What does Black threaten? Show it by making Black's next move yourself.

lesson-placement-exchange = Your knight takes the pawn on e5. What does that come to?

lesson-placement-fork = Win the queen.

lesson-placement-discovered-attack = Win the queen again, in another way.

lesson-placement-smothered-mate = Give checkmate in two moves.

lesson-placement-early-queen = You are Black. Find a good answer to the queen's move.

lesson-placement-no-stalemate = Give checkmate in two moves.

lesson-placement-opposition = Only one move wins. Find it.

lesson-placement-square = Black's pawn is going down the board. Only one move draws. Find it.
