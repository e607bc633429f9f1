"""What each case should give, how close is close enough, and whether an outcome is."""
