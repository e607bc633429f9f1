"""What each case should give: the bank, and the process that computes it from the reference."""
