"""The puzzle file, word lists, themes, safe writing and recovery copies."""
