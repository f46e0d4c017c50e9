"""The site: pages, their static files, the canned queries and linked data."""

from flask import Blueprint

from ..querying import QueryRunner
from .canned import canned


def site(runner: QueryRunner, *, private: bool) -> Blueprint:
    """`private` means that the server is on loopback, which turns the try-it page on."""
    return canned(runner)
