### The words of the lesson in course/lessons/*-defending.toml. See chapters.ftl for their layout.

lesson-defending = Five ways to defend
    .summary = Take, move, protect, block or hit back.

## Pages

lesson-defending-page-five-ways = When a piece is attacked, don't play the first answer that you see. There are five: take the attacker, move away, protect, block, or make a bigger threat. Go through them all, and then choose.

## Exercises

lesson-defending-take = The knight attacks both your rooks. Find the best defence.
    .hint = Before you run, see whether the attacker can be taken.
    .done = Taking the attacker is the first thing to look for.

lesson-defending-move = You are Black. The knight attacks your queen. Deal with the threat.
    .done = When the attacker is worth less than your piece, and can't be taken, move away.

lesson-defending-protect-in-vain = The knight attacks your queen, and this move protects her. Is it safe?
    .done = You would get a knight for your queen. Protecting helps only if the trade would be fair.

lesson-defending-protect = The rook attacks your knight, which is pinned. Save it.
    .hint = A piece that can't move needs a protector.
    .done = A pawn is the best protector, since it leaves your pieces free for other work.

lesson-defending-block = You are Black. The bishop attacks your rook, which has nowhere to go. Save it.
    .hint = Put something on the diagonal, on a square where it is protected.
    .done = You can block a bishop, a rook or a queen, but never a knight.

lesson-defending-two-jobs = The rook attacks both your knights. Save them with one move.
    .hint = Move one of them to a square from which it protects the other.
    .why-not-Nbd3 = The knights protect each other, but the rook goes to d4 and attacks both again. Then a pawn chases one away, and the other is lost. Try the same idea on another square.
    .why-not-Nfd3 = The knights protect each other, but the rook goes to d4 and attacks both again. Then a pawn chases one away, and the other is lost. Try the same idea on another square.
    .done = One move can do two jobs.

lesson-defending-hit-back = The pawn attacks two pieces. Move one of them so that Black has no time to take the other.
    .hint = No threat is more urgent than a check.
    .done = Black must answer the check, and then you have time for the knight.
