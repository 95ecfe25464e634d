### The headings under which the built-in lessons are listed. Each other file here is one lesson.
###
### lesson-L               the title of the lesson L
###     .summary           one line under the title
###     .article           the articles of the FIDE Laws of Chess that it teaches
### lesson-L-page-P        the text beside the diagram of the page P
### lesson-L-E             what the exercise E asks for
###     .choice-C          a button of a quiz
###     .why-not-C         said when the wrong choice, square or move C is picked
###     .otherwise         said after any move but the right ones
###     .hint              the first hint
###     .done              said once the exercise is solved
###
### The positions are in course/lessons/, under the same ids. Learners type and see moves with the
### letters K, Q, R, B and N. A translation may leave out any entry, which then shows in English.

chapter-board-and-pieces = The board and the pieces
chapter-moves = How the pieces move
chapter-check = Check and checkmate
chapter-special-moves = Special moves and setting up
chapter-draws = Draws and the clock
chapter-first-game = Your first game
chapter-test = Show what you know
chapter-seeing = Seeing
chapter-tactics = Tactics
chapter-mates = Mates
chapter-the-opening = The opening
chapter-winning = Winning a won game
chapter-endings = Endings
