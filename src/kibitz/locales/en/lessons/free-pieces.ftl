### The words of the lesson in course/lessons/*-free-pieces.toml. See chapters.ftl for their layout.

lesson-free-pieces = Free pieces
    .summary = Notice what nobody is guarding, and take it.

## Pages

lesson-free-pieces-page-loose = A piece that nothing protects is called loose. If you attack it as well, it is free: you can take it, and nothing takes back. Look for loose pieces on every move.

## Exercises

lesson-free-pieces-spot-them = Mark Black's loose pieces. Leave out the pawns and the king.
    .why-not-c7 = The rook on c8 protects the queen.
    .why-not-c8 = The queen protects that rook.

lesson-free-pieces-take-it = The bishop and the knight are loose. You attack one of them. Take it.
    .otherwise = One of the loose pieces can be taken right now.

lesson-free-pieces-backward = Find the free piece.
    .hint = Pieces capture backward too.
    .done = Backward moves are the easiest to overlook.

lesson-free-pieces-from-home = You are Black. White's last move was careless. Win material.
    .why-not-dxe4 = That takes a pawn, and there is far more to be had.
    .done = Your pawn's first move had opened the bishop's diagonal.

lesson-free-pieces-which-one = Your queen attacks a bishop and a knight. Take the one that is free.
    .hint = For each of them, look for a piece that could take back.

lesson-free-pieces-the-bigger = Two pieces are free, and you can take only one. Win as much as you can.
    .why-not-Nxc4 = That wins a bishop, worth 3, but the rook is worth 5.
    .done = When you see a good capture, look for a better one.

lesson-free-pieces-bait = Nothing protects the knight. Is it safe to take?
    .hint = What does your rook stop guarding?
    .done = Check a gift as carefully as any other move.
