"""From what was asked for to finished files. The window and the command line share all of it."""
