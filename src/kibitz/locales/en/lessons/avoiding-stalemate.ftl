### The words of the lesson in course/lessons/*-avoiding-stalemate.toml. See chapters.ftl for their layout.

lesson-avoiding-stalemate = Avoiding stalemate
    .summary = Leave the losing side a move.

## Pages

lesson-avoiding-stalemate-page-too-close = The further ahead you are, the fewer moves your opponent has. This queen takes away every square, but gives no check. It is stalemate, and the win is gone. So before each move that is not a check, ask: what can my opponent play next?

lesson-avoiding-stalemate-page-blocked-pawns = A pawn is no help if it can't move. Black is to move here, but the pawn is blocked and the king has no square. This is stalemate too.

lesson-avoiding-stalemate-page-take-a-rook = Ask the same question when you promote. A queen on f8 would guard h6 as well, and that is stalemate. A rook leaves the king that one square, and then mates him.

## Exercises

lesson-avoiding-stalemate-what-is-it = White is a rook ahead, and it is Black's move. What is this?
    .done = The king has no square, and the pawn is blocked.

lesson-avoiding-stalemate-which-move = You are White. One of these queen moves is stalemate. Which one must you avoid?
    .choice-c7 = Queen to c7
    .choice-f8 = Queen to f8
    .choice-g5 = Queen to g5
    .why-not-c7 = That is check, so it can't be stalemate.
    .why-not-g5 = The king can still go to h8.
    .done = From f8 she guards g8, h8 and h6, and your king guards the rest.

lesson-avoiding-stalemate-mate-instead = The king has one square left. Don't take it from him with a quiet move: give checkmate.
    .hint = Check along the last rank.

lesson-avoiding-stalemate-which-capture = Black has just thrown the rook away with check. It is a trap. Take it the right way.
    .hint = Once the rook is gone, can the black king move?
    .done = Your queen has left f7, so the king can move again.

lesson-avoiding-stalemate-poisoned-pawn = Black's king can't move, but the pawn can. Win without giving stalemate.
    .hint = Give the king some room first. The pawn won't get far.

lesson-avoiding-stalemate-which-piece = Win with your last pawn. Before you promote, look at the squares that the black king will have.
    .hint = A queen on c8 would guard a6 too. Choose another piece, or improve your king first.

lesson-avoiding-stalemate-keep-a-square = Mate in two. The first move must leave the king a square.
    .hint = Your rook is well placed. Bring your king closer.

lesson-avoiding-stalemate-give-him-room = Your queen is too close: any move of your king is stalemate. Give the black king room, and then mate him.
    .hint = Keep him on the edge, but let him have two squares to walk between.
