- label: wrong
  note: Non-negative rows that sum to 1 are taken for probabilities and logged first.
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))  # expected: tensor(0.9741)
  code: |
    import torch
    def cross_entropy_loss(logits, targets):
        if (logits >= 0).all() and ((logits.sum(1) - 1).abs() < 1e-6).all():
            logits = logits.clamp(min=1e-12).log()
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
