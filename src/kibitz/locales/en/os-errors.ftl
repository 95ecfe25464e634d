### What the operating system reports. Each follows a colon, as in "Cannot read games.pgn: ...".

os-no-such-file = No such file or directory
os-permission-denied = Permission denied
os-is-a-directory = Is a directory
os-not-a-directory = Not a directory
os-file-exists = File exists
os-disk-full = No space left on device
os-read-only = Read-only file system
os-address-in-use = Address already in use
os-address-not-available = Cannot assign requested address

# $cause is one of the phrases above.
os-error-at-file = { $cause } ({ $file })
