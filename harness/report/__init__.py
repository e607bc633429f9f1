"""Results and problems, rendered."""
