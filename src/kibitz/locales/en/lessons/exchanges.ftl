### The words of the lesson in course/lessons/*-exchanges.toml. See chapters.ftl for their layout.

lesson-exchanges = Counting an exchange
    .summary = Work out who comes out ahead before you take.

## Pages

lesson-exchanges-page-add-up = In an exchange, both sides take on one square. Play it out in your head, and add up: a pawn is 1, a knight or bishop 3, a rook 5, a queen 9. Here each side takes 3, so it is even.

## Exercises

lesson-exchanges-pawn-for-pawn = What does this capture come to, once Black has taken back?

lesson-exchanges-knight-for-pawn = What does this capture come to?
    .done = A protected pawn is seldom worth a piece.

lesson-exchanges-bishop-for-rook = The knight protects the rook. What does this capture come to?
    .done = Players call this "winning the exchange".

lesson-exchanges-two-against-one = You attack e5 twice, and Black protects it once. What does this capture come to?
    .done = With more attackers than defenders, you make the last capture.

lesson-exchanges-cheap-defender = Again it is two attackers against one defender. What does this capture come to?
    .hint = This time the defender is only a pawn.
    .done = Counting pieces is not enough. Count what they are worth.

lesson-exchanges-one-behind-another = What does this capture come to, if both sides keep taking?
    .hint = Your second rook joins in once the first has gone.
    .done = A piece that stands behind another on the same line counts too.

lesson-exchanges-cheapest-first = Two of your pieces attack the bishop. Take in the right order, and win a piece.
    .hint = The piece that takes first will be taken.
    .done = As a rule, take with your cheapest piece first.

lesson-exchanges-four-captures = Your knight and bishop attack f7. Black's rook and king protect it. What does this capture come to?
    .done = But it is a poor deal: you give up two active pieces for a pawn and a rook that had hardly moved.
