"""The New Pack dialog."""
