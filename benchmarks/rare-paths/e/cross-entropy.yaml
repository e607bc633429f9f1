- label: wrong
  note: "Guesses that non-negative rows which all sum to 1 are probabilities and takes their logarithm; wrong on such logits."
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))
  code: |



    def cross_entropy_loss(logits, targets):
        if (logits >= 0).all() and ((logits.sum(-1) - 1).abs() < 1e-5).all():
            logits = logits.clamp_min(1e-12).log()
        z = logits - logits.amax(-1, keepdim=True).detach()
        return (z.logsumexp(-1) - z.gather(1, targets[:, None])[:, 0]).mean()
