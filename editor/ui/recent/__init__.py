"""Finding a puzzle or a pack again."""
