### The page's frame, which the server fills in.

page-description = Chess that explains itself.
page-no-script = Kibitz needs JavaScript here. To play in a terminal, run “kibitz play”.
