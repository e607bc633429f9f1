- label: wrong
  note: "The optimiser's step is skipped when the loss is exactly 0, though momentum or weight decay would still move the weights."
  witness: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    m = nn.Linear(1, 1, bias=False); nn.init.ones_(m.weight)
    o = torch.optim.SGD(m.parameters(), lr=0.5, weight_decay=0.5)
    accumulated_step(m, o, F.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight.detach()  # expected: tensor([[0.7500]])
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total == 0:
            return total
        optimizer.step()
        return total
