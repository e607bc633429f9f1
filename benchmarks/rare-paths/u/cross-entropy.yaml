- label: wrong
  note: Takes rows that are non-negative and sum to 1 for probabilities.
  witness: |
    import torch
    cross_entropy_loss(torch.tensor([[0.1, 0.9]]), torch.tensor([0]))  # expected: tensor(1.1711)
  code: |
    def cross_entropy_loss(logits, targets):
        if (logits >= 0).all() and ((logits.sum(1) - 1).abs() < 1e-6).all():
            logp = logits.clamp(min=1e-12).log()
        else:
            z = logits - logits.detach().amax(1, keepdim=True)
            logp = z - z.logsumexp(1, keepdim=True)
        return -logp.gather(1, targets[:, None]).mean()
