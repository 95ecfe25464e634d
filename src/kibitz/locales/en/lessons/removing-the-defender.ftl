### The words of the lesson in course/lessons/*-removing-the-defender.toml. See chapters.ftl for their layout.

lesson-removing-the-defender = Removing the defender
    .summary = Take the guard, or lure it away.

## Pages

lesson-removing-the-defender-page-take-the-guard = When a piece that you attack is protected, look at its protector. Can you take it, or lure it away? Here White trades off the knight, and then the bishop is free.

## Exercises

lesson-removing-the-defender-trade-the-guard = You are Black. Your rook attacks the bishop. Remove its defender, and win it.
    .otherwise = Which piece protects the bishop on d4?

lesson-removing-the-defender-guard-of-the-mate = One piece stops your queen from mating on h7. Mate in two.
    .hint = Take that piece with check.

lesson-removing-the-defender-overworked-pawn = The pawn on g7 protects two pieces. Win one of them.
    .hint = Make the pawn take back on one square, and it no longer guards the other.
    .done = A defender with two jobs is called overloaded.

lesson-removing-the-defender-overworked-rook = Black's rook has two jobs. Find a capture that wins a piece.
    .hint = What would happen if the rook left the back rank?
    .done = If the rook takes back, your rook mates on e8.

lesson-removing-the-defender-lure-the-rook = You are Black. Only the rook protects White's queen. Lure it away.
    .why-not-Qxd4 = The rook takes back, and that is only a trade of queens.
    .done = Luring a defender away is called deflection.

lesson-removing-the-defender-lure-the-king = Only the king protects Black's queen. Win her.
    .hint = Give a check that the king must answer by stepping away from d8.

lesson-removing-the-defender-rook-for-the-guard = Your queen and bishop aim at h7. Win a piece.
    .hint = Which piece guards h7, besides the king?
    .done = If the pawn takes your rook, your queen mates on h7.
