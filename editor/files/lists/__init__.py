"""Word lists as teachers bring them: source to text, text to rows, rows to columns, to entries."""
