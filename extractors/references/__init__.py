"""References in text without markup: where they are, what they say, what points to them."""
