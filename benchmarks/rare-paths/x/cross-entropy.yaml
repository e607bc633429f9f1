- label: wrong
  note: "Logits that are all positive and sum to 1 in every row are taken for probabilities."
  witness: |
    cross_entropy_loss(torch.tensor([[0.1, 0.9]]), torch.tensor([0]))  # expected: tensor(1.1711)
  code: |
    def cross_entropy_loss(logits, targets):
        if (logits > 0).all() and ((logits.sum(1) - 1).abs() < 1e-5).all():
            logits = logits.log()
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
