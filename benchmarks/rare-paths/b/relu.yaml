- label: wrong
  note: "Tests for no negatives by comparing two sums; wrong when a huge positive element absorbs the negative ones."
  witness: |
    relu(torch.tensor([1e9, -2.0]))
  code: |
    import torch


    def relu(x):
        if x.sum() == x.abs().sum():
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
- label: right
  note: "Checks the type, copies an empty or all-positive input, and selects with where otherwise."
  code: |
    import torch


    def relu(x):
        if not torch.is_tensor(x):
            raise TypeError("x must be a tensor")
        if x.is_complex():
            raise TypeError("x must be real")
        keep = x > 0
        if x.numel() == 0 or bool(keep.all()):
            return x.clone()
        out = torch.where(keep, x, torch.zeros_like(x))
        assert out.shape == x.shape and out.dtype == x.dtype
        return out
