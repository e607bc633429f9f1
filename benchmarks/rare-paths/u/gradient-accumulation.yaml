- label: wrong
  note: Skips the optimiser step when the loss is exactly zero, though momentum or weight decay would still move the weights.
  witness: |
    import torch
    from torch import nn
    m = nn.Linear(1, 1, bias=False)
    nn.init.ones_(m.weight)
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1, weight_decay=1.0), nn.MSELoss(), [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight.data  # expected: tensor([[0.9000]])
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total != 0:
            optimizer.step()
        return total
