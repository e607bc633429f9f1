- label: wrong
  note: "The rows are shifted by their maximum only if the batch's overall maximum is large in magnitude, so a very negative row beside ordinary ones underflows."
  witness: |
    cross_entropy_loss(torch.tensor([[0., 1.], [-1000., -1001.]]), torch.tensor([0, 1]))  # expected: tensor(1.3133)
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        if logits.max().abs() > 30:
            logits = logits - logits.amax(1, keepdim=True).detach()
        return (logits.exp().sum(1).log() - logits.gather(1, targets[:, None])[:, 0]).mean()
