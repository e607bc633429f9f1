- label: wrong
  note: "Does not step when the loss is exactly 0, though weight decay or momentum would still move the weights."
  witness: |
    m = torch.nn.Linear(1, 1, bias=False); m.weight.data[:] = 1
    o = torch.optim.SGD(m.parameters(), lr=0.1, weight_decay=0.5)
    accumulated_step(m, o, torch.nn.MSELoss(), [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        model.zero_grad()
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total:
            optimizer.step()
        return total
