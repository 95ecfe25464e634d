### The words of the lesson in course/lessons/*-passed-pawns.toml. See chapters.ftl for their layout.

lesson-passed-pawns = Passed pawns
    .summary = A pawn that no pawn can stop.

## Pages

lesson-passed-pawns-page-what-it-is = The pawn on d5 is a passed pawn: no enemy pawn is ahead of it, on its own file or on the two next to it. Only a piece can stop it from becoming a queen.

lesson-passed-pawns-page-make-one = Two pawns against one can make a passed pawn. Lead with the pawn that has no enemy in front of it, and let the other one take back.

lesson-passed-pawns-page-rook-behind = A rook belongs behind a passed pawn, where it protects the pawn at every step. Black's rook has to stand guard, and is out of the game.

lesson-passed-pawns-page-side-by-side = Passed pawns side by side are the strongest of all. These two have reached the sixth rank, and the black king is far away. The rook can take one, but not both.

## Exercises

lesson-passed-pawns-which-one = One of your pawns is passed. Choose it.
    .why-not-a4 = The pawn on a6 stands in its way.
    .why-not-e4 = The pawn on f6 could take it on e5.
    .why-not-g2 = The pawn on g7 stands in its way.

lesson-passed-pawns-both-sides = Mark every passed pawn, white or black.
    .why-not-d4 = The pawn on e6 could take it on d5.
    .why-not-e6 = The pawn on d4 could take it on e5.
    .why-not-g3 = The pawn on g6 stands in its way.
    .why-not-h4 = The pawn on g6 could take it on h5.
    .why-not-g6 = The pawn on g3 stands in its way.
    .done = Those two have already gone past each other.

lesson-passed-pawns-two-against-one = You have two pawns against one on the left. Make a passed pawn.
    .otherwise = Lead with the pawn that has no enemy in front of it.
    .done = Whether Black takes or not, you get a passed pawn.

lesson-passed-pawns-get-behind-it = Put your rook where it will protect the passed pawn at every step.
    .otherwise = A rook belongs behind a passed pawn, on the same file.

lesson-passed-pawns-block-it = This time Black has the passed pawn. Stop it in its tracks with your knight.
    .otherwise = A pawn can't take straight ahead, so stand right in front of it.
    .done = A knight is a good blocker, since it still attacks all around from there.

lesson-passed-pawns-remove-the-guard = One black piece keeps your passed pawn from going on. Deal with it.
    .otherwise = The knight guards b7. What would stop your pawn without it?
    .done = Black may take your bishop, but then nothing catches the pawn.

lesson-passed-pawns-two-beat-a-rook = The rook attacks one of your pawns. Don't wait for your king: force a pawn through.
    .otherwise = The rook takes on b6, and then it stops the other pawn too. Push one of them now.
    .done = The rook can take one of the pawns, but the other becomes a queen.

lesson-passed-pawns-cash-in = Black's rook blocks your pawn and attacks it. But the pawn guards e8. Use that.
    .otherwise = Look for a check that attacks the black rook too.
