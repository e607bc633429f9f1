"""Reads a learner's files into a `Submission`. Nothing here runs them."""
