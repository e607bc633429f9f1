- label: wrong
  note: "Calls model.train() first, so a batch norm or dropout that the caller had put in evaluation mode gives another loss and step."
  witness: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    model = nn.Sequential(nn.BatchNorm1d(1).eval())
    batch = (torch.tensor([[3.0], [5.0]]), torch.zeros(2, 1))
    accumulated_step(model, torch.optim.SGD(model.parameters(), lr=0.1), F.mse_loss, [batch])
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        model.train()  # in case the caller has just validated
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
