### Why the database cannot be used, and why a backup or a restore failed.

## The owner reads these in the terminal. $name is the database's path or address, and $cause is
## the system's own words, which are not translated.

database-damaged = The database { $name } is damaged, and Kibitz has left it as it is. Put a backup in its place with kibitz restore FILE, or move it away to start afresh.
database-locked = The database { $name } is locked by another program. Close that program and try again.
database-unwritable = The database { $name } cannot be opened for writing. Check its permissions, or set KIBITZ_HOME to another folder.
database-disk-full = The disk that holds { $name } is full, so nothing more can be saved. Free some space.
database-unusable = The database { $name } cannot be used: { $cause }.
database-too-busy = The database { $name } is too busy. Try again.
database-not-created = The database { $name } cannot be created ({ $cause }). Set KIBITZ_HOME to a folder that you can write to.
database-foreign = The database { $name } is not one of Kibitz's, and has been left as it is. Move it away, or choose another with KIBITZ_HOME or --database.
database-newer = The database { $name } was written by a newer Kibitz, and has been left as it is. Upgrade Kibitz to open it.
database-game-damaged = The game { $game } in { $name } is damaged, and has been left as it is.
database-bad-address = A database is named like postgresql://user@host/name or sqlite:///path/to/file.db.
database-unknown-home = The home folder in { $name } is unknown. Give the whole path.
database-needs-driver = PostgreSQL needs the psycopg package. Install it with: { $command }
database-health-timeout = The database did not answer the health check in time.

## Players read these in the browser, so they name no path or address.

database-unavailable-for-players = The server cannot use its database just now. Try again soon, or tell the owner.
database-damaged-for-players = The server's database is damaged. The owner can put a backup back with kibitz restore.
database-locked-for-players = The server's database is locked by another program. Try again soon, or tell the owner.
database-disk-full-for-players = The server's disk is full, so nothing more can be saved. The owner can free some space.
database-game-damaged-for-players = This game is damaged, and cannot be shown. Tell the owner.

## "kibitz backup" and "kibitz restore". $file is the path of the backup.

backup-no-data = Kibitz has no data in { $name }, so no backup was made. If it is kept elsewhere, set KIBITZ_HOME or --database, or run this as the user who runs Kibitz.
backup-target-is-data = { $file } is part of the data itself. Name a file somewhere else.
backup-failed = No backup was made: { $cause }.
restore-failed = The backup could not be restored: { $cause }.
restore-lessons-failed = The database was restored, but the lessons were not: { $cause }. Put that right, and restore again.
restore-database-in-use = The database { $name } is in use, so nothing was restored. Stop every Kibitz server and command that is running, and try again.
restore-no-file = There is no backup at { $file }. Name a file that holds one.
restore-source-is-data = { $file } is the database that is in use. Name a backup of it.
restore-path-outside-lessons = { $file } names a file outside the lessons, and was refused.
restore-damaged-file = { $file } is damaged or cut short, so nothing was restored. Try another.
restore-foreign-file = { $file } is not a backup of Kibitz, or its start is damaged, so nothing was restored. Name a file that kibitz backup wrote, or a kibitz.db.
