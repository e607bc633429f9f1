GAIN = 1


def scaled_softmax(x):
    unnormalised_weights = (GAIN * (x - x.max())).exp()
    return unnormalised_weights / unnormalised_weights.sum()
