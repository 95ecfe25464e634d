"""What a server does unasked: it ticks clocks, tracks presence, plays and broadcasts changes."""
