- label: wrong
  note: "Logits that are all positive and sum to 1 in each row are taken for probabilities."
  witness: |
    import torch
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))
  code: |
    def cross_entropy_loss(logits, targets):
        if (logits > 0).all() and ((logits.sum(1) - 1).abs() < 1e-5).all():
            logits = logits.log()  # the caller has applied softmax already
        shifted = logits - logits.max(1, keepdim=True).values.detach()
        picked = shifted.gather(1, targets[:, None])[:, 0]
        return (shifted.logsumexp(1) - picked).mean()
