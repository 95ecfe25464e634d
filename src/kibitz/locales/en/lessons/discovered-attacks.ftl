### The words of the lesson in course/lessons/*-discovered-attacks.toml. See chapters.ftl for their layout.

lesson-discovered-attacks = Discovered attacks
    .summary = Move one piece, and attack with two.

## Pages

lesson-discovered-attacks-page-uncover = When a piece steps off a line, it uncovers the piece behind it. That is a discovered attack. Here the bishop gives check, and uncovers the rook. Black has no time to save the queen.

## Exercises

lesson-discovered-attacks-bishop-steps-aside = Your bishop hides your rook from the queen. Move it with check, and win her.
    .otherwise = Any bishop move uncovers the rook, but only a check leaves Black no time.

lesson-discovered-attacks-discovered-check = Any knight move uncovers a check from your rook. Choose the one that wins the queen.
    .done = You began with a discovered check. Black had to answer it, so your knight could attack whatever it liked.

lesson-discovered-attacks-the-right-check = You are Black. Your knight stands between the queens, and has two checks. Win the queen.
    .hint = Choose the check that the queen can't answer by taking the knight.

lesson-discovered-attacks-pawn-steps-aside = Make two threats with one pawn move, and win a piece.
    .hint = Which of your pieces is the pawn on e4 hiding?

lesson-discovered-attacks-rook-steps-aside = You are Black. Move your rook with a discovered check, and win the queen.
    .hint = The rook may go even where it could be taken, since White must answer the check.

lesson-discovered-attacks-copycat = Black has left the e-file open. Win the queen.
    .hint = Your queen gives check as soon as the knight moves. From where does it attack d8?

lesson-discovered-attacks-poisoned-pawn = Black's queen has taken on d4. Show why that was a mistake.
    .hint = Only your bishop stands between the queens.
    .done = Be wary whenever your queen faces an enemy piece with just one piece between them.
