- label: wrong
  note: "An all-zero weight is taken for the (1 + weight) convention, so it scales by one and not by zero."
  witness: |
    rms_norm(torch.tensor([1.0, 7.0]), torch.zeros(2))  # should be zeros
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():  # Gemma stores the offset from one
            weight = 1 + weight
        return weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
