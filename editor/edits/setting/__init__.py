"""Help while setting by hand: where a word can go, and which words fit."""
