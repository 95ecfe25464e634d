### The words of the lesson in course/lessons/*-double-checks.toml. See chapters.ftl for their layout.

lesson-double-checks = Double check
    .summary = Two checks at once, so the king must move.

## Pages

lesson-double-checks-page-must-move = If the piece that uncovers a check gives check too, it is double check. No capture or block stops both, so the king must move. Here Black is not allowed to take the bishop.

## Exercises

lesson-double-checks-bishop-and-rook = Give a double check that is also mate.
    .hint = Move the bishop so that it attacks the king too.
    .done = Black could block either check alone, but not both.

lesson-double-checks-knight-and-bishop = You are Black. Mate in one. Don't mind what attacks your knight's new square.
    .done = In a double check, it does not matter that the knight is attacked.

lesson-double-checks-win-the-queen = Give a double check that attacks the queen too.
    .hint = Which of the knight's checks attacks h5?
    .done = The pawn on g7 can't take the knight, since your rook gives check too. The king must move, and the queen is lost.

lesson-double-checks-see-it-coming = Black's rook now stands on your king's file. What is the biggest threat?
    .done = A rook that faces your king is a danger, even with a piece in between.

lesson-double-checks-rook-and-queen = Begin with a double check, and mate in two.
    .hint = The rook can check on the h-file.

lesson-double-checks-drive-him-back = You are far behind, but you have mate in two.
    .hint = Give a double check from a square where your bishop guards d8.

lesson-double-checks-lure-him-in = You are Black. Give up your queen to set up the same double check. Mate in three.
    .hint = Bring the king onto your rook's file.
