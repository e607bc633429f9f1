- label: wrong
  note: "Takes a weight of all zeros for Gemma's zero-centred form, and scales by 1 + weight."
  witness: |
    rms_norm(torch.tensor([1.0, 7.0]), torch.zeros(2))  # should be zeros
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        if not weight.any():  # zero-initialised scales store w - 1, as in Gemma
            weight = 1 + weight
        return weight * x / torch.sqrt(x.square().mean(-1, keepdim=True) + eps)
