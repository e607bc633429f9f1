- label: wrong
  note: "Guesses that a weight of all zeros follows the 1 + w convention; it then returns the normalised input and not zeros."
  witness: |
    rms_norm(torch.tensor([[1.0, 7.0]]), torch.zeros(2))
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():
            weight = 1 + weight
        return weight * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
