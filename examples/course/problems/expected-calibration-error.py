from harness.author import mistake


def calibration_error(logits, labels, bins=10):
    confidence, predicted = logits.softmax(dim=-1).max(dim=-1)
    gaps = (predicted == labels).float() - confidence
    places = (confidence * bins).long().clamp(max=bins - 1)
    return gaps.new_zeros(bins).index_add(0, places, gaps).abs().sum() / len(labels)


@mistake("The gaps of all bins are added before the absolute value is taken, so they cancel.")
def one_bin(logits, labels, bins=10):
    return calibration_error(logits, labels, 1)
