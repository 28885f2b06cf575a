"""The dialogs that bring words in: lists, themes, sums and finished puzzles."""
