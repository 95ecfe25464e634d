### The words of the lesson in course/lessons/*-piece-values.toml. See chapters.ftl for their layout.

lesson-piece-values = What pieces are worth
    .summary = Tell a good trade from a bad one.

## Pages

lesson-piece-values-page-points = Players count a pawn as 1 point, a knight or a bishop as 3, a rook as 5 and the queen as 9. The king has no price. Points are no rule, and only checkmate wins, but the side with more usually gets there.

lesson-piece-values-page-trades = Before you take, ask whether your opponent can take back. Here White gives a bishop, 3 points, for a rook, 5 points. That is a good trade: White comes out 2 ahead.

## Exercises

lesson-piece-values-most-valuable = Your knight can take three pieces. Take the most valuable.
    .done = The rook is 5 points, the bishop 3 and the pawn 1.

lesson-piece-values-rook-against-two = White has a rook, and Black has a bishop and a knight. Who has more points?
    .choice-black = Black
    .choice-white = White
    .why-not-white = The rook is 5, but a bishop and a knight are 3 and 3.
    .choice-neither = Neither
    .why-not-neither = It is close, but count again: 5 against 3 and 3.
    .done = Black has 6 points against 5.

lesson-piece-values-free-piece = Your queen can take a rook or a knight. Make the capture that wins the most.
    .hint = Which of them is protected?
    .done = The knight was free. Taking the rook would have cost your queen.

lesson-piece-values-cheaper-taker = Two of your pieces can take the rook, and Black will take back. Use the right one.
    .hint = You will lose the piece that takes, so use the cheaper one.
    .done = You give 3 points for 5.

lesson-piece-values-rook-for-knight = The rook can take the knight, and the pawn will take back. Is that a good trade for White?
    .choice-no = No, White loses 2 points
    .choice-yes = Yes, White wins 3 points
    .why-not-yes = White wins the knight, 3, but then loses the rook, 5.
    .choice-even = It is even
    .why-not-even = It is one piece for one, but a rook is 5 and a knight only 3.
    .done = White would give 5 and get 3.

lesson-piece-values-best-capture = Find the capture that wins the most, once Black has taken back.
    .done = A bishop for a queen wins 6 points, which is more than a free knight.
