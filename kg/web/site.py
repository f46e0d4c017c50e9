"""The site: pages, their static files, the canned queries and linked data."""

from textwrap import wrap
from typing import Any

from flask import Blueprint, Response, g, render_template, request

from ..querying import QueryRunner
from .canned import canned
from .cells import heading
from .editor import editor
from .negotiation import FORMATS, wants_page
from .nodes import nodes
from .search import KINDS, search
from .service import service
from .trial import trial
from .view import View, page_of
from .vocabulary import vocabulary

_FILES = {"site.static", "site.editor.packed"}
_NOT_PAGES = {"site.canned.data", "site.canned.listing", "site.search.suggest"}


def site(runner: QueryRunner, *, private: bool) -> Blueprint:
    """`private` means that the server is on loopback, which turns the try-it page on."""
    blueprint = Blueprint(
        "site",
        __name__,
        template_folder="templates",
        static_folder="static",
        static_url_path="/static",
    )
    for part in (nodes, search, canned, editor, vocabulary, service, trial(enabled=private)):
        blueprint.register_blueprint(part)

    @blueprint.before_request
    def look_at_the_graph() -> None:
        if request.endpoint not in _FILES:
            g.view = View(runner)

    @blueprint.context_processor
    def known_to_every_page() -> dict[str, Any]:
        return {"view": g.view, "private": private, "KINDS": KINDS, "FORMATS": FORMATS}

    for function in (heading, page_of, wrap):
        blueprint.add_app_template_global(function)

    @blueprint.after_request
    def finished(response: Response) -> Response:
        if "view" not in g or request.endpoint in _NOT_PAGES:
            return response
        response.vary.add("Accept")
        # The guards have chosen the status, headers and words of an error: this only dresses it.
        if response.status_code >= 400 and response.mimetype == "text/plain" and wants_page():
            message = response.get_data(as_text=True)
            response.set_data(render_template("error.html", response=response, message=message))
            response.mimetype = "text/html"
        return response

    return blueprint
