"""Records to a graph: the record store, linking, roll-ups, the mapper and the triple store."""
