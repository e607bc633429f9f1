"""Runs code in other processes, under limits, and brings back plain data."""
