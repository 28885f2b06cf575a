"""Where words fit: slots, packing, filler and proofreading."""
