"""Records and tables to triples."""
