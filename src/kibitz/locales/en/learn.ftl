### The course in the terminal, and the errors of its routes. Commands and options, such as
### kibitz learn --list, and the words hint and help, are typed as they stand in every language.
### $id is a lesson's id, $title is its title, and $name is what a user typed, in quotation marks.

## The titles of the two built-in courses, and of a teacher's lessons

learn-course-first = Learn to play
learn-course-second = Learn to win
learn-course-own = From your teacher

## Errors

learn-no-such-lesson = There is no lesson { $name }.
learn-did-you-mean = There is no lesson { $name }. Did you mean { $id }?
learn-see-list = There is no lesson { $name }. See kibitz learn --list.
learn-no-such-exercise = This lesson has no exercise { NUMBER($number, useGrouping: 0) }.
learn-retake-needs-test = Only a test is retaken. A lesson can be done again at any time.
learn-no-restart-in-test = A test has one try at each question. You can retake the whole test.
learn-json-needs-list = --json goes with --list.
learn-options-conflict = Give only one of a lesson, --list and --check.
learn-retake-needs-name = --retake goes with a test, as in kibitz learn final-test --retake.
learn-not-a-test = { $id } is not a test. To repeat it, leave out --retake.

## The command's help

learn-help =
    Learn chess from the very start.

    Without a { usage-lesson } from --list, go on where you left off, here or in the browser. Answers can be piped in.
learn-help-list = List the lessons.
learn-help-json = With --list: answer in JSON.
learn-help-check = Check a lesson that you have written.
learn-help-retake = With a test: take it again.

## A teacher's lesson file. $problem is one or more whole sentences.

learn-left-out = A lesson was left out. { $problem }
learn-no-such-file = There is no file { $path }. Check its name.
learn-file-is-sound = { $title }: { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
} and { $exercises ->
    [one] { $exercises } exercise
   *[other] { $exercises } exercises
}, each of which can be solved.
learn-lessons-folder = Kibitz offers the lessons that are in { $path }

## The list of lessons. Of $total exercises or questions, $done have been answered, and $correct
## correctly. $marks is one of the learn-list messages.

learn-list-done = { $done } of { $total } done
learn-list-marks = { $correct } of { $total } right
learn-list-marks-so-far = { $done } of { $total } done, { $correct } right
learn-list-retaking = { $correct } of { $total } right, retake under way
learn-list-revisit = Worth another look: { $ids }
learn-see-test = { $title }: { $marks }. See kibitz learn { $id }.
learn-all-finished = You have finished the course. To repeat a lesson, see kibitz learn --list.
learn-practice-heading = Rules that you have tripped over in your games:
learn-practice-line = { $title }, { $count ->
    [one] { $count } time
   *[other] { $count } times
}: kibitz learn { $id }

## How to answer, and what each command at the prompt does

learn-type-move = Type a move as two squares, like e2 e4.
learn-type-square = Type a square, like e4.
learn-type-squares = Type all the squares on one line, like a1 b2 c3.
learn-type-choice = Type the letter of your choice.
learn-type-text = Type your answer.
learn-lesson-advice = Type "hint" if you are stuck, or "help" for the other commands.
learn-test-advice = Your first answer to each question counts. Type "help" for the commands.
learn-command-hint = get a hint; ask again for a stronger one
learn-command-again = start this exercise again
learn-command-skip = go on to the next exercise
learn-command-board = show the board again
learn-command-quit = stop for now; your progress is saved

## During a lesson. $move is a move in words, which the next diagram shows.

learn-press-enter = Press Enter to go on.
learn-next-move = { $move }:
learn-exercise-heading = Exercise { $number } of { $total }
learn-resumed = You go on where you left off.
learn-changed-elsewhere = This exercise has moved on in another window, so that did not count.
# $moves lists moves in notation.
learn-refutation = The game could go on: { $moves }.
learn-taken-back = That move is taken back.
learn-solved = { $stars ->
    [one] Solved: { $stars } star.
   *[other] Solved: { $stars } stars.
}
learn-stopped = Your progress is saved. Go on with kibitz learn.
learn-lesson-stars = You have { $earned } of { $possible } stars in this lesson.
learn-puzzles = For puzzles like these: kibitz puzzles --theme { $theme }
learn-next-lesson = Next is { $title }. Go on with kibitz learn.
learn-course-over = That was the whole course. Start a game with kibitz play.

## During and after a test

learn-correct = Right.
learn-go-over-rule = To go over this rule: kibitz learn { $id }
learn-already-correct = You have already answered this question.
learn-already-missed = You have already answered this question, and missed it.
learn-marks = You got { $correct } of { $total } right.
learn-earlier-marks = Your earlier marks, { $correct } of { $total } right, count until this retake is finished.
learn-questions-left = { $count ->
    [one] You have { $count } question still to answer: kibitz learn { $id }
   *[other] You have { $count } questions still to answer: kibitz learn { $id }
}
learn-look-again = Look again at { $title }: kibitz learn { $id }
learn-how-to-retake = To take the test again: kibitz learn { $id } --retake
learn-ask-retake = Take the test again now?
learn-retake-begun = Your earlier marks count until you have answered every question again.
