### The words of the lesson in course/lessons/*-rook-mate.toml. See chapters.ftl for their layout.

lesson-rook-mate = Mate with one rook
    .summary = King and rook must work together.

## Pages

lesson-rook-mate-page-facing-kings = One rook needs the king's help. When the kings face each other with one square between them, yours takes away the three squares in front. A check from the side then pushes the other king back a rank. On the edge, it is mate.

lesson-rook-mate-page-fence = Use the rook as a fence, and follow the enemy king with yours, a knight's move away. When he steps in front of your king, check. If he comes at the rook, slide it far along the fence. If he backs away, move the fence after him.

lesson-rook-mate-page-waiting-move = Don't step in front of him yourself, because he will step aside. If your king is already a knight's move away, make a waiting move: shift the rook one square along the fence, and let him choose.

## Exercises

lesson-rook-mate-final-move = The kings face each other. Give checkmate.

lesson-rook-mate-push-back = The kings face each other. Push Black back a rank.
    .otherwise = Your king guards d5, e5 and f5. Give check along rank 6, and the black king must go back.

lesson-rook-mate-in-two = Mate in two moves. Begin with your king.
    .hint = Stand a knight's move from his king, so that he must step in front of yours.

lesson-rook-mate-on-the-edge = The king is on the edge. Finish the job.
    .hint = Keep the rook on rank 7, and your king a knight's move from his. Make a waiting move when you need one.

lesson-rook-mate-from-the-centre = Now all the way from the centre. It takes patience.
    .hint = Make a fence with the rook, bring your king, and check only when the kings face each other.
