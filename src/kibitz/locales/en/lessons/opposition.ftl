### The words of the lesson in course/lessons/*-opposition.toml. See chapters.ftl for their layout.

lesson-opposition = The opposition
    .summary = When kings face each other, the one to move gives way.

## Pages

lesson-opposition-page-face-to-face = Kings can never stand side by side, so these two bar each other's way. Whoever must move has to step aside or back. The other side is said to have the opposition. Here it is Black's move, so White has it.

lesson-opposition-page-walk-past = When the black king steps to one side, the white king goes forward on the other. Soon he guards the last three squares of the pawn's way. The king goes first, and the pawn follows.

lesson-opposition-page-other-turn = With White to move, Black has the opposition, and keeps it by facing the white king again. Pushing the pawn does not help: it ends in stalemate.

## Exercises

lesson-opposition-who-has-it = It is White's move. Who has the opposition?
    .choice-draw = Black
    .choice-win = White
    .why-not-win = White must move, and so must give way. The side that is not to move has the opposition.
    .done = The white king can't get forward, and it is a draw.

lesson-opposition-take-it = Take the opposition: face the black king, with one square between you.
    .otherwise = The kings must stand on the same file, with one square between them and Black to move.
    .done = It is the only move that wins.

lesson-opposition-last-steps = Take the opposition first, and only then push the pawn. Win.
    .hint = If the pawn reaches the seventh rank with check, it is a draw.

lesson-opposition-all-the-way = Take the opposition, walk past the black king, and bring the pawn home.
    .hint = Stand in front of your pawn, facing the black king.

lesson-opposition-defend-with-it = Now you are Black. Take the opposition, and hold the draw.
    .hint = Face the white king. When you can't, stay in front of the pawn.

lesson-opposition-straight-back = You are Black, and have to step back. Choose the square from which you can face the white king, whichever side he comes.
    .hint = Go straight back, on the pawn's file.

lesson-opposition-spare-move = The kings face each other, and it is your move. But your pawn has a step to spare. Win.
    .hint = A pawn move leaves the kings as they are, with Black to move.

lesson-opposition-twice = The opposition works beside the pawn's file too. Take it, keep it, and win.
    .hint = Face the black king now, and again after he steps aside.
