### The words of the lesson in course/lessons/*-opening-as-black.toml. See chapters.ftl for their layout.

lesson-opening-as-black = A way to begin with Black
    .summary = Meet a centre pawn with a centre pawn.

## Pages

lesson-opening-as-black-page-mirror = As Black, claim your share of the centre at once. Answer e4 with e5, and d4 with d5. Keep that pawn protected, bring out your pieces, and castle.

## Exercises

lesson-opening-as-black-against-e4 = You are Black. Play the first three moves against e4.
    .done = With the bishop out first, your queen still guards g5 against White's knight.

lesson-opening-as-black-counter = You are Black. White prepares d4. Develop a knight so that it attacks the pawn on e4.
    .otherwise = Your other knight can attack e4.

lesson-opening-as-black-meet-the-push = You are Black. White attacks your bishop and your centre. Trade pawns, and then save the bishop without losing time.
    .hint = Take on d4 with the pawn.
    .done = The check gains time. Your next aim is to strike back with a pawn on d5.

lesson-opening-as-black-win-it-back = You are Black. White has traded off your knight, and taken the pawn that it protected. Win a pawn back.
    .hint = Your queen can attack the knight and a pawn at once.
    .done = So an early bishop on b5 does not yet threaten to win your pawn.

lesson-opening-as-black-against-d4 = You are Black. Now play the first four moves against d4.
    .done = This is the Queen's Gambit Declined. Your pawn on d5 is firmly protected, and you can castle next.

lesson-opening-as-black-keep-a-pawn-there = You are Black. Take back so that you keep a pawn in the centre.
    .otherwise = Take on d5 with a pawn. Your queen would only be chased from there.
    .done = It opens the diagonal of your bishop on c8 too.

lesson-opening-as-black-side-pawn = You are Black. Against d4, your plan is to attack White's centre from the side. Do it with a pawn that your bishop protects.
    .otherwise = Attack the pawn on d4 with your c-pawn.
    .done = Then your knight can go to c6 without blocking that pawn.
