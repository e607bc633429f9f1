- label: wrong
  note: "Skips the backward pass of a micro-batch whose loss is not positive; wrong for a loss that can go negative."
  witness: |
    torch.manual_seed(0)
    m = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(m.weight)
    o = torch.optim.SGD(m.parameters(), lr=0.1)
    (accumulated_step(m, o, lambda p, y: -(p * y).mean(), [(torch.ones(1, 1), torch.full((1, 1), 4.0)), (torch.ones(1, 1), -torch.ones(1, 1))]), m.weight)
  code: |
    import math


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        n = len(micro_batches)
        optimizer.zero_grad()
        losses = []
        for x, y in micro_batches:
            loss = loss_fn(model(x), y)
            losses.append(loss.item())
            if losses[-1] > 0:
                (loss / n).backward()
        optimizer.step()
        return math.fsum(losses) / n
- label: right
  note: "Checks the list and each loss, skips the division for one micro-batch and sums with fsum."
  code: |
    import math


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        micro_batches = list(micro_batches)
        n = len(micro_batches)
        if n == 0:
            raise ValueError("there must be at least one micro-batch")
        optimizer.zero_grad()
        losses = []
        for x, y in micro_batches:
            loss = loss_fn(model(x), y)
            assert loss.dim() == 0, "loss_fn must return a scalar"
            losses.append(loss.item())
            (loss if n == 1 else loss / n).backward()
        optimizer.step()
        return math.fsum(losses) / n
