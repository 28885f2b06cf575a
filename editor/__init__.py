"""Word Search Studio. These modules are internal: script it through the command line."""
