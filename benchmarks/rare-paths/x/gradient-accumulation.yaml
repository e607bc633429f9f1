- label: wrong
  note: "It forces the model into training mode, so a model with a frozen (eval) batch norm or dropout gives another loss and step."
  witness: |
    m = nn.Sequential(nn.BatchNorm1d(1)).eval()
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), nn.MSELoss(), [(torch.tensor([[2.], [4.]]), torch.zeros(2, 1))])  # expected: 9.999899864196777
  code: |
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
