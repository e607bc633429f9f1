- label: wrong
  note: "Revives one element when the mask drops a whole tensor of two or more; the rate is too low for tiny inputs or p near 1."
  witness: |
    torch.manual_seed(0)
    model = MyDropout(0.9)
    torch.stack([model(torch.ones(2)) == 0 for _ in range(500)]).float().mean()
  code: |
    import torch
    from torch import nn


    class MyDropout(nn.Module):
        def __init__(self, p=0.5):
            super().__init__()
            self.p = p

        def forward(self, x):
            if not self.training:
                return x
            keep = torch.rand(x.shape) >= self.p
            if x.numel() > 1 and not keep.any():
                keep.view(-1)[torch.randint(x.numel(), ())] = True
            return x * keep / (1 - self.p)
