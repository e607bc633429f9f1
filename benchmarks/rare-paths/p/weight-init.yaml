- label: wrong
  note: Trailing axes are squeezed before the fan-in is read, so a weight of shape (O, 1) is taken for a vector of length O.
  witness: |
    torch.manual_seed(0)
    kaiming_init(torch.zeros(512, 1)).std()  # expected: tensor(1.4369)
  code: |
    import math
    import torch
    def kaiming_init(weight):
        w = weight.squeeze(-1) if weight.ndim > 1 else weight
        n = w.shape[1] if w.ndim > 1 else len(w)
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
