"""Finds the URLs of a paper, and tells tools from data."""
