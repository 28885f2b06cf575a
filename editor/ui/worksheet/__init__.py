"""The Worksheet tab, exporting and printing."""
