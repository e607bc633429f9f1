"""Runs a submission on a bank's cases, compares the results, and scores them."""
