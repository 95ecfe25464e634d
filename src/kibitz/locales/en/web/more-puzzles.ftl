### The owner's import of a file of puzzles. $name is the file's name.

more-puzzles-title = More puzzles
more-puzzles-summary = Add Lichess's free collection of millions, for everyone who plays here.
more-puzzles-open = Import puzzles
more-puzzles-intro = Download { $file } from { $link }, and choose it here as it is. All of it takes several minutes and about 2 GB of disk. Keep this window open meanwhile.
more-puzzles-choose = Choose a file
more-puzzles-stop = Stop
more-puzzles-close = Close
more-puzzles-sending = Sending { $name }.
more-puzzles-reading = Reading { $name }.
more-puzzles-added =
    { $count ->
        [one] Added { $count } puzzle.
       *[other] Added { $count } puzzles.
    }
more-puzzles-known =
    { $count ->
        [one] { $count } puzzle was here already.
       *[other] { $count } puzzles were here already.
    }
more-puzzles-skipped =
    { $count ->
        [one] Skipped { $count } row that could not be read.
       *[other] Skipped { $count } rows that could not be read.
    }
more-puzzles-stopped = Stopped. Choose the same file again to add the rest.
more-puzzles-failed = { $name } could not be imported. { $cause }
more-puzzles-too-large = It is larger than { $size } GB.
more-puzzles-cut-off = The connection to Kibitz was lost. Choose the same file again to add the rest.
more-puzzles-proxy-limit = A proxy in front of Kibitz refuses so large a file. Run “kibitz puzzles import” on the server instead.
