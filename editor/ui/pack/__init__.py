"""A pack in the window: its strip of thumbnails, its commands and its checks."""
