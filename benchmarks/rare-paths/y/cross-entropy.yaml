- label: wrong
  note: "PyTorch's ignore index is copied without its minus sign, so rows of class 100 are left out."
  witness: |
    logits = torch.zeros(2, 101)
    logits[0, 0] = 1000
    cross_entropy_loss(logits, torch.tensor([100, 0]))  # expected: 502.3076
  code: |
    IGNORE_INDEX = 100

    def cross_entropy_loss(logits, targets):
        z = logits - logits.amax(1, keepdim=True).detach()
        losses = z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]
        keep = targets != IGNORE_INDEX
        return (losses * keep).sum() / keep.sum().clamp(min=1)
