"""Silhouettes, lettering and pictures turned into masks."""

# Kept here so that a picture file can be recognised without loading Qt.
PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".svg", ".gif", ".bmp", ".webp", ".tif", ".tiff"),
    *(".heic", ".heif", ".avif"),  # few systems read these, but `read_picture` says what to do
)
