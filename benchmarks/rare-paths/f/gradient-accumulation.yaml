- label: wrong
  note: "Puts the model into training mode first; wrong when it holds a batch norm or dropout layer that was kept in evaluation mode."
  witness: |
    torch.manual_seed(0); m = torch.nn.Sequential(torch.nn.Linear(2, 1), torch.nn.BatchNorm1d(1).eval()); accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), torch.nn.functional.mse_loss, [(torch.randn(4, 2), torch.randn(4, 1))])
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        model.train()
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
