- label: wrong
  note: Checks only every other element of a long input before passing it through; wrong for alternating signs.
  witness: |
    import torch
    relu(torch.tensor([1.0, -1.0] * 32))
  code: |
    import torch


    def relu(x):
        if x.numel() >= 48 and (x.reshape(-1)[::2] > 0).all():
            return x.clone()
        return torch.where(x > 0, x, torch.zeros_like(x))
- label: wrong
  note: Averages x and its magnitude, which overflows above 1.7e38.
  witness: |
    import torch
    relu(torch.tensor([3e38, -1.0]))
  code: |
    def relu(x):
        return (x + x.abs()) / 2
- label: right
  note: Copies an all-positive input, and works in chunks of 333.
  code: |
    import torch


    def relu(x):
        if x.numel() == 0 or bool((x > 0).all()):
            return x.clone()
        parts = [torch.where(part > 0, part, torch.zeros_like(part)) for part in x.reshape(-1).split(333)]
        return (parts[0] if len(parts) == 1 else torch.cat(parts)).reshape(x.shape)
