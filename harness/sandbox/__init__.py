"""The host's side of the trust boundary: starts child processes, and keeps them in bounds.

Everything that a child sends back is untrusted, and is decoded as plain data.
"""
