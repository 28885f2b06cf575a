"""What needs a look before printing, and how it is worded."""
