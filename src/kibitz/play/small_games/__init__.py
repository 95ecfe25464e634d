"""Games with only some of the pieces and no kings, as clubs teach them to beginners."""
