- label: wrong
  note: "Takes logits as probabilities when every row is non-negative and sums to 1."
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75], [0.9, 0.1]]), torch.tensor([0, 1]))
  code: |
    def cross_entropy_loss(logits, targets):
        if (logits >= 0).all() and ((logits.sum(1) - 1).abs() < 1e-5).all():
            logits = logits.clamp_min(1e-12).log()
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
- label: right
  note: "Float64 log-sum-exp, with range checks and a one-class shortcut."
  code: |
    def cross_entropy_loss(logits, targets):
        if logits.dim() != 2 or targets.shape != logits.shape[:1]:
            raise ValueError("expected (B, C) logits and (B,) targets")
        if targets.min() < 0 or targets.max() >= logits.shape[1]:
            raise IndexError("target out of range")
        if logits.shape[1] == 1:
            return (logits - logits).sum()
        z = logits.double()
        z = z - z.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean().to(logits.dtype)
