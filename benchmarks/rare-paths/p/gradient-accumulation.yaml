- label: wrong
  note: A micro-batch with zero loss is skipped, so if all are, the gradients stay None and momentum or weight decay is not applied.
  witness: |
    m = torch.nn.Linear(1, 1, bias=False); m.weight.data.fill_(1)
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.5, weight_decay=0.5), torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight.detach()  # expected: tensor([[0.7500]])
  code: |
    import torch
    from torch import nn
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            if loss.item() != 0:
                loss.backward()
            total += loss.item()
        optimizer.step()
        return total
