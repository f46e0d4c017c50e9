"""What the graph and its endpoint say of themselves: VoID and the SPARQL service description."""

from flask import Response, request

from ..querying import QueryRunner


def service_description(runner: QueryRunner) -> Response:
    """The answer to a GET of the endpoint with no query."""
    return Response(
        f"[] a <http://www.w3.org/ns/sparql-service-description#Service> ; "
        f"<http://www.w3.org/ns/sparql-service-description#endpoint> <{request.base_url}> .\n",
        mimetype="text/turtle",
    )
