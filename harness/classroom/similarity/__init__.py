"""Finds work that may be copied. It is evidence for a person, and never changes a grade.

`dataflow` turns an answer into a `graph` of operations, which renaming and reordering leave alone.
`spelling` rewrites that so that other spellings of a step do too, and `canonical` so that other
ways to compute the same thing do. `fingerprints` hashes all three. `pairs` weighs the features that
two answers share by how rare they are in the class. `findings` adds what grading showed, and ranks
the pairs of students.
"""
