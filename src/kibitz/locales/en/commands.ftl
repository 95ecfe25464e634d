### What the commands have in common, and the commands that run and keep a server.

## The command as a whole. Commands and options, such as kibitz learn or --force, stay as they are.

cli-epilog = New to chess? Begin with kibitz learn, and then try kibitz play --level 1.
cli-help-version = Show the version.
cli-version =
    { $core ->
       *[compiled] kibitz { $version } (compiled core)
        [interpreted] kibitz { $version } (interpreted core)
    }
cli-help = Chess that explains itself. With no command, opens the app in your browser.

## $cause is one of the phrases in os-errors.ftl, here and below.

cli-cannot-use-file = Cannot use { $file }: { $cause }.
cli-cannot-use-streams = Cannot use input or output: { $cause }.

## A question that is answered yes or no. The English y and yes are always understood too.

cli-yes-or-no = { $question } ({ cli-yes }/{ cli-no })
cli-yes = yes
cli-no = no

## A file that a command writes.

output-help-force = Replace the file, whatever it holds.
output-refused =
    { $file } already holds something else, and has been left as it is. Name another file, or add --force to replace it.
output-ask = { $file } already holds something else. Replace it?
output-kept = { $file } has been left as it is. Name another file.
output-changed =
    { $file } has been changed in the meantime, and has been left as it is. Name another file.
output-cannot-write = Cannot write { $file }: { $cause }. Name another file.

## Under a board. $sign is a piece's letter or figurine.

legend-letters = Capitals are White's pieces, and small letters Black's.
legend-piece = { $sign } { $piece }
cli-article = (FIDE Laws of Chess, article { $article })
cli-lesson-link = To learn this rule: kibitz learn { $lesson }

## kibitz uci. A command's help is a summary, an empty line, and more.

uci-help =
    Be the engine of any chess GUI.

    It speaks UCI on standard input and output.

## kibitz serve and kibitz link. $minutes is a number.

serve-help = Start the app, and open it in your browser.
link-help = Print a fresh link that signs one browser in as the owner.
serve-help-database = Such as postgresql://user@host/kibitz.
serve-help-host = The address to listen on; by default 127.0.0.1.
serve-help-port = By default 8064, or a free one.
serve-help-no-browser = Only print the link.
serve-help-share = Let other devices on your network in.
serve-help-allow-host = Also answer under this name.
serve-running = Kibitz is running. Open this link to sign in as its owner:
serve-how-to-stop = Press Ctrl-C to stop. Every move is saved as it is made.
link-open = Open this link to sign in as the owner:
link-no-server = No server is running with this data. Start one with kibitz, then open this link:
serve-shared = Anyone on your network can play here, at this address:
link-limits = It works in one browser, within { $minutes } minutes. For another, run: kibitz link
serve-no-network =
    Kibitz is on no network that other devices can reach. Connect, and start it again.
serve-or = or
serve-cannot-listen = Cannot listen on { $host }: { $cause }. Choose another --host or --port.
serve-cannot-listen-on-port =
    Cannot listen on { $host }, port { $port }: { $cause }. Choose another --host or --port.

## kibitz backup and kibitz restore. $data is the data folder or the database's address.

backup-help =
    Save all games, players, progress and lessons to a file.

    Kibitz may be running meanwhile. An earlier backup of the same data in { usage-file } is replaced.
restore-help =
    Put a backup in place of the present data, which is kept.

    { usage-file } is what kibitz backup wrote, a kibitz.db, or a copy of a data folder. Stop Kibitz first.
restore-help-yes = Do not ask first.
backup-saved = The data of { $data } is saved in { $file }.
restore-ask = Put { $file } in place of the data of { $data }?
restore-declined = Nothing was restored. To go ahead, answer yes or add --yes.
restore-done = Restored from { $file }.
restore-kept-files = The replaced files are kept, just as they were, in { $folder }
restore-kept-backup = The replaced data is kept as the backup { $file }
