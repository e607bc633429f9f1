- label: wrong
  note: "eps is raised to float32's machine epsilon, so an eps below 1.2e-7 gives wrong results on tiny inputs."
  witness: |
    import torch
    rms_norm(torch.tensor([1e-4]), torch.ones(1), 1e-8)  # expected: tensor([0.707107])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        eps = max(eps, torch.finfo(x.dtype).eps)
        return weight * x / torch.sqrt(x.square().mean(-1, keepdim=True) + eps)
