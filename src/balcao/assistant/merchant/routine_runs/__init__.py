"""Running routines when they are due, and delivering their answers."""
