### The words of the lesson in course/lessons/*-breakthrough.toml. See chapters.ftl for their layout.

lesson-breakthrough = The breakthrough
    .summary = Give up pawns so that one gets through.

## Pages

lesson-breakthrough-page-one-for-a-queen = In a pawn ending, one new queen is worth more than all the pawns. Here White gives a pawn to pull the blocker aside. If Black does not take it, it takes on g7 and promotes itself.

lesson-breakthrough-page-three-against-three = Even three pawns against three can break through. Push the middle one. When a pawn takes it from one side, give a second pawn on the other side, and the third is free.

lesson-breakthrough-page-look-first = Look at the enemy king before you start. If he can get into the square of the pawn that comes through, you have only given your pawns away.

## Exercises

lesson-breakthrough-pull-it-aside = The black king is coming for your pawns. Get one through first.
    .otherwise = That gives the black king time to get back. Offer a pawn, to pull the one on b7 aside.

lesson-breakthrough-two-ways = Two against one, and the black king is close. Make a pawn that he can't catch.
    .otherwise = That gives the black king time to get back. The pawn on the edge is the furthest from him.
    .hint = Give up the b-pawn, and let the a-pawn run.

lesson-breakthrough-the-classic = Three against three. Break through.
    .otherwise = Start with the middle pawn, which attacks two pawns at once.

lesson-breakthrough-other-side = White has pushed the middle pawn, and this time Black took it with the f-pawn. Finish the job.
    .otherwise = Your f-pawn is to become the queen. Pull away the pawn on g7, which guards f6.

lesson-breakthrough-does-it-work = It is White's move. Does the breakthrough work here?
    .choice-no = No
    .choice-yes = Yes
    .why-not-yes = After b6 cxb6, a6 bxa6 and c6, the black king steps to e6 and catches the last pawn.
    .hint = Black may take with either pawn. Can the king catch a pawn on c6?
    .done = If Black takes with the c-pawn, your c-pawn comes through, and the king catches it.

lesson-breakthrough-stop-it = You are Black, and White threatens to break through. Stop it.
    .otherwise = White still breaks through, or wins in another way. Take b6 away from the middle pawn.
    .hint = Push your own middle pawn.
    .done = Now no white pawn can get through.

lesson-breakthrough-new-shape = The pawns stand differently, but the idea is the same. Break through before the king arrives.
    .otherwise = The black king is about to attack your pawns. Begin with the one that is furthest back.
    .done = If Black takes this one too, your last pawn runs home. If not, you still get a queen.

lesson-breakthrough-from-further-back = Black's king is about to eat your pawns. Give two of them, and make a queen of the third.
    .otherwise = Both black pawns must be pulled out of the way. Offer your f-pawn first.
    .done = If Black takes this one too, your last pawn runs home. If not, you still get a queen.
