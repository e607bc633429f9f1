- label: wrong
  note: "A single column of logits is taken for a binary classifier's logit, so C = 1 gives a loss that is not 0."
  witness: |
    import torch
    cross_entropy_loss(torch.tensor([[2.0]]), torch.tensor([0])).item()  # right: 0.0
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        if logits.shape[1] == 1:
            logits = torch.cat([torch.zeros_like(logits), logits], 1)
        z = logits - logits.amax(1, keepdim=True).detach()
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
