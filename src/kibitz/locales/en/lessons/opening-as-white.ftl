### The words of the lesson in course/lessons/*-opening-as-white.toml. See chapters.ftl for their layout.

lesson-opening-as-white = A way to begin with White
    .summary = The Italian Game, and its plans.

## Pages

lesson-opening-as-white-page-set-up = You need just one opening, and the ideas behind it. This is the Italian Game: pawn to e4, knight to f3, bishop to c4. Next you castle, and support the centre with pawns on d3 and c3.

## Exercises

lesson-opening-as-white-first-moves = Play the first three moves.
    .done = You have a pawn in the centre and two pieces out, and you are ready to castle.

lesson-opening-as-white-hold-the-centre = Black attacks e4. Protect it with a move that also frees your other bishop.
    .otherwise = A pawn can do both jobs.

lesson-opening-as-white-castle = Your centre is secure. Now look after your king.

lesson-opening-as-white-no-pin = Black's bishop could come to g4 and pin your knight. Guard that square with a pawn.
    .otherwise = Your h-pawn can guard g4.
    .done = It gives your king a square on h2 as well.

lesson-opening-as-white-prepare = Your plan is to push the d-pawn to d4. Prepare it with another pawn.
    .otherwise = Put a pawn where it could take back on d4.
    .done = After this, bring a rook to e1 and your other knight to d2.

lesson-opening-as-white-push = In this game Black has not attacked e4, so you need not wait. Carry out your plan.
    .done = You have two pawns in the centre, and one of them attacks the bishop.

lesson-opening-as-white-reward = Black has let your centre roll forward. Make two threats with one move.
    .hint = Your bishop aims at f7, and Black's knight on e4 is loose.
    .done = You threaten mate on f7, and attack the knight.

lesson-opening-as-white-other-replies = Black need not answer with e5. The same ideas still serve: develop a piece.
    .otherwise = That is a new piece, but there are better squares. A knight is a good choice.
