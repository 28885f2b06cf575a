"""What a puzzle is: frozen values and their invariants."""
