### The words of the lesson in course/lessons/*-queen-mate.toml. See chapters.ftl for their layout.

lesson-queen-mate = Mate with the queen
    .summary = Shrink the box, then bring your king.

## Pages

lesson-queen-mate-page-box = The queen's lines shut the king in a box, dotted here. Put her a knight's move away from him, and copy each step that he takes. The box shrinks with every move, and you need no checks.

lesson-queen-mate-page-on-the-edge = Once the king is on the edge, stop. Keep him there, and leave him two squares to walk between. If you follow him into the corner, it is stalemate.

lesson-queen-mate-page-bring-the-king = The queen can't mate alone. Walk your king up close, and then give mate: on the edge, or right in front of the enemy king, where your own protects her.

## Exercises

lesson-queen-mate-final-move = Your king is in place. Give checkmate.

lesson-queen-mate-shut-him-in = Put the queen a knight's move from the king, and shut him in on the last rank.
    .otherwise = Look for a square on rank 7 that is a knight's move from the king.

lesson-queen-mate-bring-the-king = The king is shut in. Bring your own king, and mate. Beware of stalemate.
    .hint = Leave the queen where she is until your king stands on b6.

lesson-queen-mate-to-the-edge = Drive the king to the edge, then finish.
    .hint = Stay a knight's move from the king until he is on the edge. Then bring your king.

lesson-queen-mate-from-the-centre = Now all the way from the centre.
    .hint = Stay a knight's move from the king until he is on the edge. Then bring your king.
