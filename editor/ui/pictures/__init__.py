"""Choosing the picture for a word."""
