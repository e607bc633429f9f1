- label: wrong
  note: "A kernel is filled through flatten(1), which is a copy when it is not contiguous, so such a weight is left as it was."
  witness: |
    torch.manual_seed(0)
    round(kaiming_init(torch.zeros(300, 8, 4, 4)[:, :, :3, :3]).std().item(), 1)  # expected: 0.5
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        with torch.no_grad():
            target = weight if weight.ndim <= 2 else weight.flatten(1)
            target.normal_(0, math.sqrt(2 / n))
        return weight
