"""The grid that the Words, Shape and Play tabs share."""
