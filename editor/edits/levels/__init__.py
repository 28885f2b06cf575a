"""Making a puzzle's support and challenge levels, and keeping them in step with it."""
