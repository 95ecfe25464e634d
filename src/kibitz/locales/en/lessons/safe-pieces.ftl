### The words of the lesson in course/lessons/*-safe-pieces.toml. See chapters.ftl for their layout.

lesson-safe-pieces = Keeping pieces safe
    .summary = The habit that wins most first games.

## Pages

lesson-safe-pieces-page-what-is-attacked = Most first games are decided by pieces that are simply given away. So after each of your opponent's moves, ask: what does it attack? Here the rook attacks the bishop, and nothing protects it.

lesson-safe-pieces-page-four-remedies = You can move the piece, protect it, block the attack, or take the attacker. Here a pawn protects it. Protecting is not enough when the attacker is worth less than your piece. And before you move, check that the new square is safe.

## Exercises

lesson-safe-pieces-unprotected-piece = Black attacks several of your pieces. One of those has no protector. Choose it.
    .why-not-c3 = The knight on c3 is attacked, but the pawn on b2 protects it.
    .why-not-f4 = The bishop is attacked, but the pawn on e3 protects it.
    .why-not-g2 = That pawn is attacked, but your king protects it.
    .why-not-b2 = Nothing protects that pawn, but nothing attacks it either.

lesson-safe-pieces-move-away = A pawn attacks your knight. Move it to a safe square.

lesson-safe-pieces-protect = Your knight is pinned and attacked. It can't run, so protect it.

lesson-safe-pieces-cheaper-attacker = Your rook is protected, but a bishop is worth less than a rook. Save it.

lesson-safe-pieces-free-piece = Black has been careless. Take the piece that nothing protects.

lesson-safe-pieces-back-rank = Your king matters most. Black threatens to mate with the rook on your first rank. Prevent it.
    .hint = Give your king a square to escape to.

lesson-safe-pieces-fork = The pawn attacks two of your pieces at once. That is called a fork. Save both.
    .hint = Is the attacker protected?
