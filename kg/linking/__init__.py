"""Spellings to software entities."""
