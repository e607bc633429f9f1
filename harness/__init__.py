"""A grader for PyTorch coding exercises."""
