"""A writer for each format. They draw a SheetContent, and never see a puzzle."""
