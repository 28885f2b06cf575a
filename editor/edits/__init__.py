"""Every change an author can make, each a function from puzzle to puzzle."""
