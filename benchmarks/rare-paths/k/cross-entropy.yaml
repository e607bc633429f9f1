- label: right
  note: "Cached row indices, one-class and two-class paths, range assertion."
  code: |
    import torch
    import torch.nn.functional as F

    _rows = torch.arange(8)

    def cross_entropy_loss(logits, targets):
        global _rows
        B, C = logits.shape
        assert targets.shape == (B,) and 0 <= int(targets.min()) and int(targets.max()) < C
        if C == 1:
            return (logits - logits).sum()
        if len(_rows) < B:
            _rows = torch.arange(2 * B)
        rows = _rows[:B].to(logits.device)
        if C == 2:
            losses = F.softplus(logits[rows, 1 - targets] - logits[rows, targets], threshold=30)
        else:
            z = logits - logits.detach().amax(1, keepdim=True)
            losses = z.exp().sum(1).clamp_min(1e-30).log() - z[rows, targets]
        return losses[0] if B == 1 else losses.mean()
