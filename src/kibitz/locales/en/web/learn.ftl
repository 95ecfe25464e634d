### The course in the browser. $title is a lesson's title. Of $total exercises or questions, $done
### have been answered, $right of them correctly, and $left are still to do.

## The list of lessons

course-title = Learn chess
course-home-heading = Learn to play
course-all-lessons = All lessons
course-rule-book-link = Rule book
course-courses = Courses
course-you-are-here = Up next
course-no-lessons = The lessons can't be shown
course-left-out = A lesson was left out. { $problem }
course-practice-heading = Practise what tripped you up
course-illegal-moves = { $count ->
    [one] Stopped { $count } move in your games
   *[other] Stopped { $count } moves in your games
}
course-exercise-count = { $total ->
    [one] { $total } exercise
   *[other] { $total } exercises
}
course-question-count = { $total ->
    [one] { $total } question
   *[other] { $total } questions
}
course-done = { $done } of { $total } done
course-rating = { $stars } of { $total } stars

## The card that leads to the next lesson. Here $total counts lessons.

course-invitation = { $total } short lessons. You need to know nothing to begin.
course-lessons-finished = { $finished } of { $total } lessons finished
course-finished = You have finished the course
course-progress = Exercises solved
course-start = Start learning
course-continue = Continue
course-open-rule-book = Open the rule book

## A test's marks. $marks is one of the first three messages.

course-marks = { $right } of { $total } right
course-marks-so-far = { $done } of { $total } done, { $right } right
course-marks-retaking = { $right } of { $total } right, retake under way
course-test-marks = { $title }: { $marks }
course-revisit-count = { $count ->
    [one] { $count } lesson to revisit
   *[other] { $count } lessons to revisit
}
course-see-revisits = See what to revisit
course-see-marks = See your marks

## Around a lesson: its links to each step, and the way back. $step is like "Exercise 2".

course-no-lesson = This lesson can't be shown
course-no-exercise = This exercise can't be shown
course-back-to-lessons = Lessons
course-back-to-game = Back to your game
course-steps = This lesson
course-explanation = The explanation
course-your-marks = Your marks
course-exercise = Exercise { $number }
course-exercise-stars = { $stars ->
    [one] Exercise { $number }, { $stars } star
   *[other] Exercise { $number }, { $stars } stars
}
course-question = Question { $number }
course-question-correct = Question { $number }, right
course-question-missed = Question { $number }, missed
course-step-title = { $step } · { $title }

## The pages of explanation, and the buttons of their animations

course-part = Part { $number } of { $total }
course-only-part = How it works
course-back = Back
course-next = Next
course-go-on = Go on
course-begin = Begin
course-try-it = Try it
course-replay = Replay
course-step = Step
course-pause = Pause
course-legend = The pieces
course-legend-piece = { CAPITALIZE($piece) }

## The controls of an exercise

course-write-here = Write it here
course-answer = Answer
course-choices = Choices
course-marked-all = I have marked them all
course-hint = Hint
course-restart = Start again
course-try-again = Try again
course-show-me = Show me
course-start-clock = Start the clock
course-clock = { $seconds } of { $limit } seconds
course-taught-in = Lesson: { $title }
course-try-for-three = Try for three stars
course-finish = Finish

## What comes of an answer. All but the last three are headings.

course-solved = Well done
course-refused = That move isn't allowed
course-missed = Not quite
course-unclear = Have another look
course-hint-heading = A hint
course-was-correct = You got this one right
course-was-missed = You missed this one
course-first-answer-stands = Your first answer stands.
course-you-answered = You answered: { $answer }
course-changed-elsewhere = That did not count, since this had changed elsewhere. Here it is as it stands.

## The end of a lesson or a test

course-lesson-result = Lesson finished, with { $earned } of { $possible } stars.
course-all-right = You got all { $total } right.
course-result = You got { $right } of { $total } right.
course-exercises-left = { $left ->
    [one] You have { $left } exercise still to do.
   *[other] You have { $left } exercises still to do.
}
course-questions-left = { $left ->
    [one] You have { $left } question still to do.
   *[other] You have { $left } questions still to do.
}
course-result-so-far = { course-questions-left } So far you got { $right } of { $done } right.
course-retake-left = { $left ->
    [one] You have { $left } question still to do in this retake.
   *[other] You have { $left } questions still to do in this retake.
} Until then your earlier marks count: { $right } of { $total } right.
course-revisit-heading = Worth another look
course-go-to-exercise = Go to exercise { $number }
course-go-to-question = Go to question { $number }
course-look-again = Look again: { $title }
course-next-lesson = Next: { $title }
# Here $title is a course's.
course-next-course = On to: { $title }
course-puzzles = Puzzles like these
course-play-game = Play a game

## Retaking a test

course-retake = Retake the test
course-retake-question = Retake the test?
course-retake-yes = Start the retake
course-retake-no = Cancel
course-retake-warning = You start again from question 1. Your marks, { $right } of { $total }, count until you have answered every question again. Then the new marks replace them.
course-retake-again-warning = Your answers in this retake are cleared, and you start again from question 1. Your earlier marks, { $right } of { $total }, count until you finish.

## The rule book. $article is like "3.3 and 3.5".

course-book = The rule book
course-no-book = The rule book can't be shown
course-book-print = Print
course-book-key = In the diagrams White sits at the bottom. Dots mark squares, mostly where a piece may go, and crosses where it may not. An arrow is a move or an attack, and a ring is something to look at.
course-book-contents = Contents
course-book-article = FIDE Laws of Chess, { $article }
course-book-practise = Practise
course-book-practise-title = Practise: { $title }
course-book-afterward = Afterward
course-book-credit = Chess pieces by Cburnett and Rfc1394, adapted by Stefan Haack, CC BY-SA 3.0.

## Announcements for screen readers. course-sentence makes a sentence of a heading.

course-sentence = { $heading }.
course-earned = { $stars ->
    [one] { $stars } star.
   *[other] { $stars } stars.
}
course-taken-back = The move is taken back.
course-marked = { $square } marked.
course-unmarked = { $square } unmarked.
course-square-place = It is in column { $column } from the left, and row { $row } from you.

## The board in words. $items is a list of squares, of course-board-piece or of course-board-arrow.
## The letters in course-board-keys are keys, which are the same in every language.

course-board-keys = Arrow keys go from square to square, and Enter chooses one. k, q, r, b, n and p jump to a piece, and d describes the board.
course-board-empty = An empty board.
course-board-start = The starting position.
course-board-pieces = { $side }: { AND($items) }.
course-board-piece = { $piece } { $square }
course-board-last-move = Last move: { $origin } to { $target }.
course-board-stars = Stars: { AND($items) }.
course-board-dots = Dots: { AND($items) }.
course-board-crosses = Crosses: { AND($items) }.
course-board-rings = Rings: { AND($items) }.
course-board-arrows = Arrows: { AND($items) }.
course-board-arrow = { $origin } to { $target }

## Added to the name of a square, as in "f3, empty, star"

course-note-star = star
course-note-dot = dot
course-note-cross = crossed out
course-note-marked = marked
