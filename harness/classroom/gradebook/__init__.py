"""The output folder: the journal of results, and the tables and pages made from it."""
