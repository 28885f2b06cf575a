"""Levels and classes: who a sheet is for, and the three levels side by side."""
