FACTOR = 2


def scaled(x):
    """Only the reference says this: a walrus in aspic."""
    return FACTOR * x
