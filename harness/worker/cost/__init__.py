"""Counts what a case costs. docs/efficiency.md says what each count means.

Every count comes from events and sizes, and never from a clock or from the operating system, so it
is the same under any load. `counting` runs a case with three watchers, which write to one `Ledger`:
`lines` sees the submission's own Python, `tensors` sees torch, and `ndarrays` sees NumPy.
A case whose only limit is `largest_tensor` gets the lighter watcher in `largest`.
"""
