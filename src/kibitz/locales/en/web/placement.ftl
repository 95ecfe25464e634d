### The placement test, by which a player skips what they know.

placement-invitation = Played before?
placement-see-result = See your place
placement-stop = I don't know: stop here
placement-go-on = Go on with the test
placement-again = Start the test again
placement-some-known = You can skip these chapters. Their lessons stay open, with their stars still to earn.
placement-none-known = No chapter is skipped. The lessons take you through everything, a step at a time.
placement-known-lesson = You know this
