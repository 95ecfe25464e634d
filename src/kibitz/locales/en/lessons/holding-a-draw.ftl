### The words of the lesson in course/lessons/*-holding-a-draw.toml. See chapters.ftl for their layout.

lesson-holding-a-draw = Holding a draw
    .summary = Four ways to save half a point.

## Pages

lesson-holding-a-draw-page-stay-in-front = When you are behind, play for a draw. With a bare king against a pawn, stay in front of it. When you have to give way, go straight back, so that you can face the other king when he steps up.

lesson-holding-a-draw-page-last-pawn = A bishop or a knight alone can't mate. So if that is your opponent's only piece, go after the pawns. The last one is worth any piece that you have.

lesson-holding-a-draw-page-perpetual-check = If you can check for ever, it does not matter how far behind you are. This is perpetual check. The position soon stands for the third time, and you can claim a draw.

lesson-holding-a-draw-page-stalemate = If your king has no move, your other pieces are all that keeps you from stalemate. Give them away, with check if you can.

## Exercises

lesson-holding-a-draw-take-the-pawn = Black has a bishop and one pawn. Make sure of the draw at once.
    .otherwise = Only the pawn can win for Black. What is it worth to you?
    .done = Black may take your knight, but can never mate.

lesson-holding-a-draw-block-the-pawn = Stay in front of the pawn, and hold the draw to the end.
    .hint = Go up to meet the pawn. When you must give way, go straight back.

lesson-holding-a-draw-keep-checking = You are a rook behind, and Black threatens mate on g2. Save yourself with checks.
    .otherwise = Check on the last rank, so that the king has just one square.
    .done = The king can't get away from your checks, so it is a draw.

lesson-holding-a-draw-give-it-away = You are far behind, but look at your king: he has no move. Force a draw.
    .otherwise = Without your queen, you would be stalemated. Make Black take her.
    .done = Black has to take the queen, and then it is stalemate.

lesson-holding-a-draw-rook-for-pawn = The pawn is about to promote, and your king is far away. Stop it, even if that costs your rook.
    .hint = The rook must guard c1, from a square where the king can't take it.

lesson-holding-a-draw-next-to-the-edge = You are Black, and the white king is heading for a key square. Only one move holds.
    .hint = Guard b6 and c6.

lesson-holding-a-draw-from-afar = The black king is about to step forward. Wait on the square from which you can face him wherever he goes.
    .hint = He can go to d4 or e4. You will need d2 or e2 then, so don't stand on either now.
