- label: wrong
  note: "If every row is positive and sums to 1, it guesses that they are probabilities and takes their logarithm first."
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))
  code: |
    def cross_entropy_loss(logits, targets):
        if (logits > 0).all() and ((logits.sum(1) - 1).abs() < 1e-6).all():
            logits = logits.log()
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
