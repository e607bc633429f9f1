- label: wrong
  note: "It switches the model to training mode, so dropout or batch norm that the caller had put in eval mode comes alive."
  witness: |
    m = nn.Sequential(nn.Linear(1, 1, bias=False), nn.Dropout(0.5)).eval()
    nn.init.ones_(m[0].weight)
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), F.mse_loss, [(torch.ones(1, 1), torch.zeros(1, 1))])  # expected: 1.0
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
