"""Records and tables to triples.

What one article alone decides is mapped in Python, from its record. What depends on the corpus is
mapped by the views in the SQL scripts here, so that it can be compared with the last generation's.
"""
