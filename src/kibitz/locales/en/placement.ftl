### The placement test in the terminal. $id is a lesson's id, which is typed as it stands.

placement-offer = Played before? To skip what you know, run: kibitz learn { $id }
placement-known = You can skip:
placement-nothing-known = No chapter is skipped. The lessons take you through everything, a step at a time.
placement-list-known = skipped
