"""Tools for the authors of problems."""
