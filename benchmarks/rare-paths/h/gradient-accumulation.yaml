- label: wrong
  note: "Skips the optimiser's step when the mean loss is exactly 0; weight decay and momentum should still move the weights."
  witness: |
    import torch.nn.functional as F
    from torch import nn
    m = nn.Linear(1, 1, bias=False); nn.init.ones_(m.weight)
    opt = torch.optim.SGD(m.parameters(), lr=0.1, weight_decay=1.0)
    accumulated_step(m, opt, F.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        n, total = len(micro_batches), 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / n
            loss.backward()
            total += loss.item()
        if total != 0:  # nothing to learn from a perfect batch
            optimizer.step()
        return total
