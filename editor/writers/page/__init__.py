"""The layout of a page, as measured blocks that the PDF and SVG writers both draw."""
