"""Finished puzzles and word lists, installed so that the Help menu can open them."""
