"""The rules of a game: guesses, hints, clock and score."""
