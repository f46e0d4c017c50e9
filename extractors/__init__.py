"""Paper to Record. Nothing here knows RDF or the web."""
