"""The groups of words in a list, one for each puzzle of a pack.

gathering  several files, some of which may be saved puzzles or packs
reading    one file or paste: each of its worksheets, tried as each of these three layouts
  down       a column says which week each row belongs to
  across     each week has a column, or a few
  headed     each week's words follow its heading

`names` knows what weeks, dates and topics look like, and `section` is what a layout finds.
"""
