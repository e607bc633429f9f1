- label: right
  note: subtracts the slice maximum
  code: |
    import torch


    def my_softmax(x: torch.Tensor, dim: int = -1) -> torch.Tensor:
        x_max = x.max(dim=dim, keepdim=True).values
        e_x = torch.exp(x - x_max)
        return e_x / e_x.sum(dim=dim, keepdim=True)
- label: right
  note: unpacks torch.max, detaches it, and unsqueezes
  code: |
    import torch


    def my_softmax(x, dim=-1):
        maxes, _ = torch.max(x, dim)
        shifted = x - maxes.detach().unsqueeze(dim)
        numerator = shifted.exp()
        denominator = torch.sum(numerator, dim).unsqueeze(dim)
        return numerator / denominator
- label: right
  note: loop over rows, logsumexp in float64
  code: |
    import torch


    def my_softmax(x, dim=-1):
        moved = x.movedim(dim, -1).double()
        rows = []
        for row in moved.reshape(-1, moved.shape[-1]):
            row = row - row.max().item()
            rows.append((row - torch.logsumexp(row, 0)).exp())
        return torch.stack(rows).reshape(moved.shape).movedim(-1, dim).float()
- label: wrong
  note: no shift
  code: |
    import torch


    def my_softmax(x: torch.Tensor, dim: int = -1) -> torch.Tensor:
        e_x = torch.exp(x)
        return e_x / e_x.sum(dim=dim, keepdim=True)
- label: wrong
  note: global maximum
  code: |
    import torch


    def my_softmax(x: torch.Tensor, dim: int = -1) -> torch.Tensor:
        x_max = x.max()
        e_x = torch.exp(x - x_max)
        return e_x / e_x.sum(dim=dim, keepdim=True)
- label: wrong
  note: maximum always along the last axis
  code: |
    import torch


    def my_softmax(x: torch.Tensor, dim: int = -1) -> torch.Tensor:
        x_max = x.max(dim=-1, keepdim=True).values
        e_x = torch.exp(x - x_max)
        return e_x / e_x.sum(dim=dim, keepdim=True)
- label: wrong
  note: moves the axis back with the same movedim, wrong from three axes up
  code: |
    import torch


    def my_softmax(x, dim=-1):
        moved = x.movedim(dim, -1).double()
        rows = []
        for row in moved.reshape(-1, moved.shape[-1]):
            row = row - row.max().item()
            rows.append((row - torch.logsumexp(row, 0)).exp())
        return torch.stack(rows).reshape(moved.shape).movedim(dim, -1).float()
