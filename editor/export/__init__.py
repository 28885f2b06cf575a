"""The worksheet PDF and what derives from it; plain text; the web page."""
