"""Files that users download to enrich a graph: journal rankings and citation counts."""
