### The words of the lesson in course/lessons/*-king-safety.toml. See chapters.ftl for their layout.

lesson-king-safety = A safe king
    .summary = Castle early, and keep the pawns in front of him.

## Pages

lesson-king-safety-page-open-file = Once the pawns are gone from his file, a king in the middle stands on an open road. Castling takes him to shelter, and brings a rook toward the centre. Aim to castle within ten moves.

## Exercises

lesson-king-safety-in-time = You are Black. White's rook is ready to give check on the e-file. Castle first.

lesson-king-safety-clear-the-way = One piece stands between your king and the rook on h1. Develop it to a safe square.
    .done = Develop first on the side where you mean to castle.

lesson-king-safety-too-late = You have castled, and Black has gone after pawns. Win the queen with a pin.
    .hint = Black's king and queen stand on the open file.
    .done = This is the price of leaving the king in the middle.

lesson-king-safety-open-diagonal = You are Black. Your pawns have hunted down a bishop. Is it safe to take?
    .hint = Look at the diagonal from your king to h5.
    .done = Moving the f-pawn and the g-pawn opens a road to your king.

lesson-king-safety-keep-the-shelter = Take back so that your king keeps his shelter.
    .why-not-gxf3 = That takes back, but it opens the g-file in front of your king.

lesson-king-safety-which-side = You may castle on either side. Choose the one where your king has shelter.
    .hint = Compare the pawns on the two sides.

lesson-king-safety-broken-shelter = Black's g-pawn has left its file. Mate in two.
    .done = One missing pawn was enough.
