"""Word documents and workbooks, turned into the text that a teacher might have pasted."""
