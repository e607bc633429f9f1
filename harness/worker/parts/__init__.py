"""Lets a submission call the staff's earlier parts, without ever holding them.

Those run in a second confined process (`staff`). In the submission's worker, stubs take the place
of its own parts (`stubs`). The two exchange calls as data (`peer`, `packing`), which the host
passes on.
"""
