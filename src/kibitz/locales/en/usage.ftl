### The layout of every command's --help, and mistakes in typing a command.

## A colon follows the second and the third heading.

usage-heading = Usage:
usage-heading-options = Options
usage-heading-commands = Commands

usage-help-help = Show this message and exit.
usage-help-install-completion = Install completion for the current shell.
usage-help-show-completion =
    Show completion for the current shell, to copy it or customize the installation.

## Placeholders for what the user types, in capitals.

usage-options = [OPTIONS]
usage-subcommand = COMMAND [ARGS]...
usage-address = ADDRESS
usage-file = FILE
# The id of a saved game.
usage-game = ID
usage-lesson = LESSON
usage-move = MOVE
usage-moves = MOVES
usage-name = NAME
# A file that is written.
usage-output = OUT
# Where a program is.
usage-path = PATH
usage-square = SQUARE
usage-squares = SQUARES

## Mistakes. $option is like --level, and $text is what was typed, in quotation marks. $commands,
## $similar and $choices are lists of what could be typed instead.

usage-no-such-command = No such command '{ $name }'.
usage-did-you-mean = Did you mean { $commands }?
usage-no-such-option =
    { COUNT($similar) ->
        [0] No such option: { $option }.
       *[other] No such option: { $option } (Possible options: { $similar }).
    }
usage-missing-value = Option '{ $option }' requires an argument.
usage-needless-value = Option '{ $option }' does not take a value.
# $name is one of the placeholders above.
usage-missing-argument = Missing argument '{ $name }'.
usage-extra =
    { $count ->
        [one] Got an unexpected extra argument ({ $words }).
       *[other] Got unexpected extra arguments ({ $words }).
    }
usage-not-whole-number = { $option } takes a whole number, not { $text }.
usage-not-number = { $option } takes a number, not { $text }.
usage-out-of-range =
    { $option } takes a number from { NUMBER($least, useGrouping: 0) } to { NUMBER($most, useGrouping: 0) }, not { $text }.
usage-not-a-choice = { $option } takes { OR($choices) }, not { $text }.
# This follows each of the mistakes. $command is like kibitz play.
usage-see-help = See { $command } --help.
