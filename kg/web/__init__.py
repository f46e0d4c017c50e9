"""The HTTP side of a graph."""
