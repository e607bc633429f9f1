"""Problem pages: the static site, and the local editor."""
