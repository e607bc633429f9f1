"""Explains a failure: the smallest failing call, and a diagnosis."""
