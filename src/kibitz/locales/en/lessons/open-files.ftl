### The words of the lesson in course/lessons/*-open-files.toml. See chapters.ftl for their layout.

lesson-open-files = Open files
    .summary = Give your rooks a road into the enemy's camp.

## Pages

lesson-open-files-page-open-file = A rook behind its own pawns does little. A file with no pawns on it is called open, and there a rook sees the whole way up the board. Put a rook on it before your opponent does.

lesson-open-files-page-seventh-rank = The open file is a road, and it leads to the seventh rank. There the rook attacks pawns from the side, and pawns that still stand at home can't be protected by other pawns.

lesson-open-files-page-half-open = A file with only enemy pawns on it is half-open. A rook there attacks the pawn. Two rooks on one file are called doubled: they protect each other, and attack twice.

## Exercises

lesson-open-files-find-the-file = One file is open. Choose its square on the first rank.
    .hint = Look for the file with no pawn of either colour.

lesson-open-files-take-the-file = Both your rooks stare at their own pawns. Put one on the open file.
    .otherwise = Find the file with no pawns on it, and move a rook there.

lesson-open-files-half-open-file = No file is open, but one is half-open for you. Use it to attack a pawn.
    .otherwise = On which file does Black have a pawn, while you have none?
    .done = No black pawn can protect the pawn on d6, so a piece has to.

lesson-open-files-open-it = Files open when pawns are traded. Clear the way for your rook on f1.
    .otherwise = Your pawn on f4 is in the rook's way. It leaves the file only by a capture.
    .done = Now the rook sees as far as f7.

lesson-open-files-go-in = You hold the open file. Go in with the rook, and attack two pawns at once.
    .otherwise = Go up the file, to the rank where most of Black's pawns still stand.
    .done = The rook attacks b7 and f7, and the pawn on b7 has no protector.

lesson-open-files-double-up = Double your rooks on the open file.
    .otherwise = One rook is on the open file already. Put the other one behind it.

lesson-open-files-two-against-one = Your doubled rooks attack d8 twice, and Black guards it once. Give mate.
    .otherwise = Black's king is shut in by his own pawns. Check on the last rank.

lesson-open-files-both-on-the-seventh = Both your rooks have reached the seventh rank. Mate in two.
    .hint = Take a pawn with check, and let the other rook follow.
