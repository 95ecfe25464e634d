### The words of the lesson in course/lessons/*-threats.toml. See chapters.ftl for their layout.

lesson-threats = What is the threat?
    .summary = The question to ask after every move of your opponent's.

## Pages

lesson-threats-page-ask = After each of your opponent's moves, ask: what would they play if they could move again? That is their threat. Here Black's rook would take your knight.

## Exercises

lesson-threats-loose-bishop = Black has moved the rook. Show what it threatens, by making Black's next move yourself.
    .hint = Look along the rook's new file.
    .done = Always look first at the piece that has just moved.

lesson-threats-small-attacker = Black has pushed a pawn. What does Black threaten?
    .done = Your knight is protected, but that is little comfort: you would get only a pawn for it.

lesson-threats-mate = You are Black. White has brought the queen out. What does White threaten?
    .hint = The queen and the bishop aim at the same square.
    .done = Look at your king first. No other threat matters as much as mate.

lesson-threats-opened-line = You are Black. White has moved only a pawn. What is the biggest threat?
    .hint = The pawn was standing in another piece's way.
    .done = The threat may come from a piece that has not moved. Ask which lines a move has opened.

lesson-threats-empty-square = Black's rook attacks none of your pieces. Is there a threat all the same? Show it.
    .hint = Where could your king go if he were checked?
    .done = A threat need not be a capture. Look at the checks too.

lesson-threats-second-attacker = You are Black. White's knight has moved for the second time. What is the biggest threat?
    .hint = Which pawn is now attacked twice, and protected only by your king?
    .done = The knight would attack your queen and rook. Your king could not take it, since the bishop protects it.

lesson-threats-two-steps = Black's knight has jumped into the centre. What does it threaten?
    .hint = Find a capture that is also a check.
    .done = The pawn is only the start. Your king must move, and then the knight takes the rook.
