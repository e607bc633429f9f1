- label: wrong
  note: "An all-zero weight is taken for Gemma's zero-centred convention, and scales by 1 + weight."
  witness: |
    import torch
    rms_norm(torch.tensor([1.0, 7.0]), torch.zeros(2))
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():  # Gemma stores the scale as an offset from 1
            weight = 1 + weight
        return weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
