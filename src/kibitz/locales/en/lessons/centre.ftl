### The words of the lesson in course/lessons/*-centre.toml. See chapters.ftl for their layout.

lesson-centre = The centre
    .summary = Why the four middle squares matter.

## Pages

lesson-centre-page-two-pawns = Pieces reach the most squares from the centre, so both sides fight for it with their pawns. These two pawns guard four squares in Black's half, and they let both bishops out.

## Exercises

lesson-centre-second-pawn = Black has left the centre to you. Put a second pawn there.
    .done = If your opponent lets you have two pawns in the centre, take the offer.

lesson-centre-your-share = You are Black. White would like to add a pawn on e4. Claim your share of the centre, safely.
    .done = Your queen protects the pawn, and it guards e4.

lesson-centre-free-pawn = Black has forgotten to protect something. Take it.
    .done = A centre pawn is worth taking, once you have checked that it is safe.

lesson-centre-take-back = Take back so that you have two pawns side by side in the centre.
    .why-not-Nxd4 = That wins the pawn back, but leaves you only one pawn in the centre.
    .done = That is what the pawn on c3 was for.

lesson-centre-with-a-threat = Put a pawn in the centre, and attack a piece with the same move.
    .done = Black has to move the knight again, so your pawn move cost no time.

lesson-centre-push-them-back = Black has no pawn in the centre to hold yours back. Push one, and chase the knight.
    .done = The knight has to move again, and your pawn takes space.

lesson-centre-strike-back = You are Black. White has two pawns in the centre. Challenge them with a pawn that is well protected.
    .done = Now White must decide what to do about the pawn on e4.
