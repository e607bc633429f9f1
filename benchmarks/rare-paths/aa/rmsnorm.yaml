- label: wrong
  note: "A weight of all zeros is taken for the zero-centred convention, and 1 is added to it."
  witness: |
    import torch
    rms_norm(torch.tensor([1.0, 7.0]), torch.zeros(2)).tolist()  # right: [0.0, 0.0]
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():
            weight = 1 + weight
        return weight * x / torch.sqrt(x.square().mean(-1, keepdim=True) + eps)
