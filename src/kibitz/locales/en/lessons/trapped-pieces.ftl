### The words of the lesson in course/lessons/*-trapped-pieces.toml. See chapters.ftl for their layout.

lesson-trapped-pieces = Trapped pieces
    .summary = Attack a piece that has nowhere to go.

## Pages

lesson-trapped-pieces-page-no-way-out = A piece is trapped when every square that it can reach is guarded. Then you only need to attack it. Pieces on the edge, or deep in your half, are the easiest to catch.

## Exercises

lesson-trapped-pieces-knight-on-the-edge = Black's knight is short of squares. Attack it.
    .hint = Use a pawn.
    .done = Each square that the knight can reach is guarded.

lesson-trapped-pieces-greedy-bishop = The bishop has taken a pawn. Shut it in.
    .hint = Close the diagonal along which it came.
    .done = Next your king goes to b2. The bishop can get no more than a pawn or two for itself.

lesson-trapped-pieces-pawn-net = You are Black. White's bishop is hemmed in by its own pawns. Trap it.
    .done = This net of pawns is called the Noah's Ark trap.

lesson-trapped-pieces-rook-in-the-corner = Black's rook on a8 can't move. Attack it.
    .hint = The long diagonal is wide open.
    .done = Black can save the rook only by giving up a knight or a bishop.

lesson-trapped-pieces-greedy-queen = The queen has taken a pawn, and attacks your knight. Trap her.
    .hint = Attack her with a move that also guards b6.
    .done = Count a piece's ways home before you send it after a pawn.

lesson-trapped-pieces-squares-first = You are Black. The knight would hop away from a pawn's attack. First take away all its squares.
    .hint = One square for your bishop guards b6, c5, c3 and b2.
    .done = Next your pawn goes to b5, and attacks a knight with no safe move.

lesson-trapped-pieces-chase-it = Black's last move cut off the bishop's way home. Chase it with pawns until it is trapped.
    .hint = Begin with the g-pawn.
    .done = The bishop has no safe square left.
