"""Silhouettes, lettering and pictures turned into masks."""

# Kept here so that a picture file can be recognised without loading Qt.
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
