- label: wrong
  note: "Loss-spike guard skips the step when the mean loss passes 1e4."
  witness: |
    m=nn.Linear(1,1); accumulated_step(m,torch.optim.SGD(m.parameters(),lr=.1),F.mse_loss,[(torch.tensor([[1.]]),torch.tensor([[200.]]))]); m.weight  # expected: about 40
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total < 1e4:
            optimizer.step()
        return total
