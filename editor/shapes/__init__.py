"""Silhouettes, lettering and pictures turned into masks."""

# Here, so that a file can be told for a picture without loading Qt.
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
