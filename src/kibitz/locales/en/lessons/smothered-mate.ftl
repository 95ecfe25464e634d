### The words of the lesson in course/lessons/*-smothered-mate.toml. See chapters.ftl for their layout.

lesson-smothered-mate = Smothered mate
    .summary = A knight mates a king who is hemmed in by his own pieces.

## Pages

lesson-smothered-mate-page-no-air = A knight's check can't be blocked. If the king's own pieces fill every square around him, and nothing can take the knight, it is mate.

## Exercises

lesson-smothered-mate-corner = You are Black. Mate in one.

lesson-smothered-mate-pinned-pawn = Mate in one, on a square that seems to be guarded.
    .done = Your rook pins the pawn on h7, so it can't take the knight.

lesson-smothered-mate-in-the-opening = Black's king is hemmed in on his own square. Mate in one.
    .hint = Once your knight moves, your queen pins the pawn on e7.

lesson-smothered-mate-as-black = You are Black. White has blocked your check with the bishop. Mate in one.
    .done = The bishop is pinned by your queen.

lesson-smothered-mate-fill-the-last-square = One square beside the king is still empty. Force Black to fill it, and mate in two.
    .hint = Your knight protects g8, so the king could not take there.

lesson-smothered-mate-double-check-first = Drive the king into the corner, and mate in three.
    .hint = Begin with a double check.

lesson-smothered-mate-whole-pattern = You are Black. Now play the whole pattern. Mate in four, with a check on every move.
    .hint = The knight checks first.
    .done = Check, double check, queen sacrifice, mate. Players have known this one for 500 years.
