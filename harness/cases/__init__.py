"""Cases: what one is, how they are drawn from a spec, and how one is written as Python."""
