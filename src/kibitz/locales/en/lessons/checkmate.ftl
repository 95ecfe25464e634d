### The words of the lesson in course/lessons/*-checkmate.toml. See chapters.ftl for their layout.

lesson-checkmate = Checkmate
    .summary = A check with no answer wins the game.
    .article = 1.4 and 5.1.1

## Pages

lesson-checkmate-page-no-way-out = If a king is in check and there is no way out, it is checkmate, or mate for short. The game ends at once, and the side that gave mate wins. The king is never actually taken.

lesson-checkmate-page-abc = To be sure, go through ABC. Away? The queen covers the whole last rank, the knight covers f7 and h7, and Black's own pawn fills g7. Block? Black has nothing to put between. Capture? Nothing attacks the queen. It is mate.

## Exercises

lesson-checkmate-back-rank = The black king is shut in by his own pawns. Give checkmate.

lesson-checkmate-escape-square = Is this checkmate, or only check?

lesson-checkmate-protected-queen = Is this checkmate, or only check?

lesson-checkmate-blockable = Is this checkmate, or only check?
    .hint = The king can't move. Can anything else help him?

lesson-checkmate-queen-beside-king = Give checkmate. Try the queen right next to the king, where your own king protects her.

lesson-checkmate-right-rook = Both rooks can give check, but only one of the checks is mate.

lesson-checkmate-as-black = You are Black. Give checkmate.
    .hint = Which square next to the king do both your queen and your knight attack?
