"""The submission's side of the trust boundary: the code that runs beside a submission.

Nothing here may hold an expected value, and the host never imports this package.
"""
