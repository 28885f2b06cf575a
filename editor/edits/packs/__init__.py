"""Making a pack, and changing it as a whole."""
