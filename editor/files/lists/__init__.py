"""Word lists as teachers bring them. `reading` runs these steps, in order:

lines     text to lines, with bullets and numbers set aside
cards     one entry to a line, where it had several lines or shared one
rows      lines to cells, at the mark that `separators` finds
headings  the list told from its title, header and headings
columns   which column holds the words, and which the clues
entries   words and clues to entries, each with its hidden part

`cells` knows what a cell holds (a number, a sum, a note), and `labels` what a column is called.
"""
