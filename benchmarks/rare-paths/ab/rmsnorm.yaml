- label: wrong
  note: "A weight of all zeros is taken for the zero-centred convention and used as 1 + weight."
  witness: |
    import torch
    rms_norm(torch.tensor([1.0, 7.0]), torch.zeros(2))  # right: tensor([0., 0.])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():  # Gemma stores the scale as an offset from 1
            weight = 1 + weight
        return weight * x / torch.sqrt(x.square().mean(-1, keepdim=True) + eps)
