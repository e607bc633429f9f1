- label: wrong
  note: "Puts the pairs in a dict, so micro-batches that share one x tensor collapse into the last."
  witness: |
    torch.manual_seed(0)
    m = torch.nn.Linear(1, 1)
    x = torch.ones(2, 1)
    (accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), torch.nn.functional.mse_loss, [(x, torch.zeros(2, 1)), (x, torch.full((2, 1), 5.0))]), m.weight)
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        batches = dict(micro_batches)
        optimizer.zero_grad()
        total = 0.0
        for x, y in batches.items():
            loss = loss_fn(model(x), y) / len(batches)
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
- label: right
  note: "Checks the batches and losses, and skips the division for a single batch."
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        batches = list(micro_batches)
        n = len(batches)
        if n == 0:
            raise ValueError("need at least one micro-batch")
        optimizer.zero_grad()
        values = []
        with torch.enable_grad():
            for x, y in batches:
                loss = loss_fn(model(x), y)
                assert loss.dim() == 0, "loss_fn must give a scalar"
                values.append(loss.item())
                (loss if n == 1 else loss / n).backward()
        optimizer.step()
        return sum(values) / n
