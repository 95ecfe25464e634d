### The words of the lesson in course/lessons/*-safe-moves.toml. See chapters.ftl for their layout.

lesson-safe-moves = Is my move safe?
    .summary = Look once more before you let go.

## Pages

lesson-safe-moves-page-picture-it = Before you move, picture the piece on its new square. What can take it there? What has it stopped guarding? Here White did not ask, and the queen can take the knight.

## Exercises

lesson-safe-moves-new-square = The knight would join the attack on f7. Is this move safe?
    .hint = Follow each diagonal that leads away from g5.
    .done = A piece that is still at home can reach a long way.

lesson-safe-moves-attacked-but-protected = On d4 your pawn would be attacked twice. Is this move safe?
    .hint = Count your own pieces that guard d4.
    .done = Your knight and queen both guard d4. If Black takes there, you take back.

lesson-safe-moves-cheaper-attacker = On c4 a pawn would protect your rook. Is this move safe?
    .hint = What is the attacker worth?
    .done = You would give a rook, worth 5, for a bishop, worth 3.

lesson-safe-moves-left-behind = Nothing attacks c1. Is this move safe?
    .hint = What job is the rook doing on d1?
    .done = The rook was guarding the knight. Always check what a move leaves behind.

lesson-safe-moves-kings-guard = From d7 your rook would attack the pawns. Is this move safe?
    .hint = Look at Black's checks.
    .done = The rook was guarding your back rank.

lesson-safe-moves-room-to-breathe = One pawn stands differently now. Is the same move safe?
    .hint = Where would your king go after a check on e1?
    .done = After a check on e1, your king steps to h2. A check that wins nothing need not scare you.

lesson-safe-moves-find-a-square = A pawn attacks your knight. Check each square before you choose one.
    .hint = Black's rook guards the d-file, and the bishop guards c4.
    .done = Check the new square before every move, even an obvious one.

lesson-safe-moves-check-then-capture = This pawn move opens a line for your bishop on f1. Is it safe?
    .hint = Black's queen has a check. What else would she attack from there?
    .done = Your pawn on e3 kept the bishop from going back to d2.
