- label: wrong
  note: "The shift is skipped while every logit is under 88 in size, but the sum of several such exponentials still overflows."
  witness: |
    cross_entropy_loss(torch.full((1, 10), 87.), torch.tensor([0]))  # expected: tensor(2.3026)
  code: |
    def cross_entropy_loss(logits, targets):
        if logits.abs().max() >= 88:
            logits = logits - logits.amax(1, keepdim=True).detach()
        return (logits.exp().sum(1).log() - logits.gather(1, targets[:, None])[:, 0]).mean()
