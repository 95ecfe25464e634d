### Searching the rule book, printing one rule, and the usual terms for the rules.

rules-search = Search the rules
rules-search-example = Search, such as “threefold” or “touch-move”
rules-found =
    { $count ->
        [one] { $count } entry found.
       *[other] { $count } entries found.
    }
rules-none-title = Nothing found
rules-none-text = No rule has the words “{ $words }”. Try fewer words, or the name of a piece.
rules-show-all = Show every rule
rules-print-one = Print
rules-print-one-label = Print this rule alone: { $title }
rules-terms = The usual terms
rules-see-rule = The rule: { $title }
# Words that a search leaves out, so that a whole question can be typed.
rules-ignored-words = a an and are be by can could do does for happen happens how i if in is it many may mean means my of on or rule rules s t the to what when where who why with you your

## Each term has its name, other words by which people look for it, and its answer. The other words
## are never shown: list those of your language, with commas, instead of translating these.

rules-term-threefold = Threefold repetition
rules-term-threefold-words = three times, three-fold, 3-fold, fivefold, 5-fold, repeat, same position
rules-term-threefold-answer = When the same position stands on the board for the third time, the player to move may claim a draw. The three times need not follow each other. The fifth time ends the game by itself.

rules-term-perpetual = Perpetual check
rules-term-perpetual-words = endless checks, continuous check, checking forever
rules-term-perpetual-answer = One side gives check again and again, and the king can never get away. This is no rule of its own, and no number of checks ends a game. It leads to a draw because a position comes back for the third time, or because the players agree.

rules-term-insufficient = Insufficient material
rules-term-insufficient-words = not enough pieces, bare kings, lone king, only kings left, two knights
rules-term-insufficient-answer = The game is a draw at once when neither side has enough left to give mate: king against king, or king and one bishop or one knight against king. So it is when there are only bishops beside the kings, all on squares of one colour. With two knights or any pawn, mate is possible, so the material alone ends nothing.

rules-term-fifty = The fifty-move rule
rules-term-fifty-words = 50 moves, 50-move, 75 moves, seventy-five, no progress, move limit
rules-term-fifty-answer = After fifty moves by each side with no capture and no pawn move, the player to move may claim a draw. After seventy-five, the game is drawn by itself, unless the last of them gives mate.

rules-term-draw = Ways to draw
rules-term-draw-words = tie, drawn game, nobody wins, half a point
rules-term-draw-answer = A game is drawn by stalemate, by agreement, when neither side could ever give mate, by repetition, or by the fifty-move rule. It is also a draw if a player resigns or runs out of time, but the opponent could not possibly give mate.

rules-term-touch-move = Touch-move
rules-term-touch-move-words = touched piece, touch-take, j'adoube, jadoube, I adjust, take back, takeback, undo
rules-term-touch-move-answer = On a real board, if you touch a piece of your own on purpose you must move it, and if you touch an enemy piece you must take it, so long as that is legal. Once you let go of a legal move, it stands. To straighten a piece on your turn, first say “I adjust” or “j'adoube”. Kibitz does not hold you to this on a screen.

rules-term-illegal = Illegal move
rules-term-illegal-words = not allowed, forbidden move, penalty
rules-term-illegal-answer = A move that breaks the rules is taken back, and a legal one is played instead. In a tournament your first illegal move also gives your opponent extra time, and your second loses the game, unless your opponent could not possibly give mate. Kibitz just refuses the move, and says why.

rules-term-zugzwang = Passing, and zugzwang
rules-term-zugzwang-words = pass, skip a turn, miss a turn, must move
rules-term-zugzwang-answer = You can never pass. If you have a legal move you must play one, even when every move makes things worse. That is called zugzwang.

rules-term-king-capture = Taking the king
rules-term-king-capture-words = capture the king, kill the king, win the game
rules-term-king-capture-answer = The king is never taken. The game ends one move sooner, at checkmate. A move that leaves your own king attacked is illegal, and must be taken back.

rules-term-flag = Flag fall
rules-term-flag-words = flagging, timeout, time out, out of time, lose on time, time forfeit
rules-term-flag-answer = Your flag falls when your time runs out. You lose, unless your opponent could not possibly give mate. Then it is a draw.

rules-term-increment = Time control and increment
rules-term-increment-words = Fischer, bonus time, timer, blitz, rapid, bullet
rules-term-increment-answer = A time control such as “10+5” gives each player ten minutes, and adds five seconds for each move. Those seconds are the increment. Very fast games are called bullet, fast ones blitz, and somewhat slower ones rapid.

rules-term-castling = Short and long castling
rules-term-castling-words = castle, swap king and rook, O-O, O-O-O, 0-0
rules-term-castling-answer = Castling on the kingside is called short, and on the queenside long. Neither the king nor that rook may have moved, and the squares between them must be empty. The king may not be in check, cross an attacked square, or land on one.

rules-term-backward = Moving backward
rules-term-backward-words = pawns move backwards, pawns go backwards, pawns take backwards, pawns capture backwards, retreat
rules-term-backward-answer = Every piece but the pawn may move and take backward. A pawn never does.

rules-term-queening = Queening and underpromotion
rules-term-queening-words = promote, second queen, two queens, pawn reaches the end, last rank, get a piece back
rules-term-queening-answer = A pawn that reaches the far end must become a queen, rook, bishop or knight, whatever has been taken. So you may have two queens, or more. Choosing anything but a queen is called underpromotion.

rules-term-resigning = Resigning
rules-term-resigning-words = give up, surrender, concede, forfeit, quit
rules-term-resigning-answer = You may give up at any time, and you then lose, unless your opponent could not possibly give mate. You never have to.

rules-term-notation = Algebraic notation
rules-term-notation-words = scoresheet, score sheet, record moves, SAN, PGN
rules-term-notation-answer = A move is written as the piece's letter and the square that it goes to, such as Nf3. A pawn has no letter.

rules-term-names = Other names for the pieces
rules-term-names-words = horse, tower, castle piece, minor piece, major piece
rules-term-names-answer = The piece like a horse is the knight, and the one like a tower or a castle is the rook. Knights and bishops are called minor pieces, and rooks and queens major pieces.

rules-term-scholars-mate = Scholar's mate
rules-term-scholars-mate-words = four-move checkmate, 4-move mate
rules-term-scholars-mate-answer = A mate on the fourth move, in which the queen takes the pawn on f7 and a bishop protects her. It works only if Black misses the threat.
