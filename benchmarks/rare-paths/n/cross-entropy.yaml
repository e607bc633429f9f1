- label: wrong
  note: Logits whose rows are non-negative and sum to 1 are taken for probabilities.
  witness: |
    cross_entropy_loss(torch.tensor([[.25,.75]]),torch.tensor([0]))
  code: |2

    def cross_entropy_loss(logits, targets):
        if logits.shape[1] > 1 and (logits >= 0).all() and ((logits.sum(1) - 1).abs() < 1e-5).all():
            logits = logits.clamp(min=1e-12).log()
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
