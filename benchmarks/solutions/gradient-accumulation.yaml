- label: right
  note: the usual loop
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        n = len(micro_batches)
        total_loss = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / n
            loss.backward()
            total_loss += loss.item()
        optimizer.step()
        return total_loss
- label: right
  note: training-loop style, steps at the last index and clears afterwards too
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        accum_steps = len(micro_batches)
        losses = []
        model.zero_grad(set_to_none=True)
        for i, (inputs, targets) in enumerate(micro_batches):
            loss = loss_fn(model(inputs), targets)
            losses.append(loss.detach())
            (loss / accum_steps).backward()
            if (i + 1) % accum_steps == 0:
                optimizer.step()
                optimizer.zero_grad()
        return torch.stack(losses).mean().item()
- label: right
  note: seeds each backward pass with 1/n
  code: |
    import math
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        for group in optimizer.param_groups:
            for p in group["params"]:
                p.grad = None
        n = len(micro_batches)
        values = []
        for x, y in micro_batches:
            loss = loss_fn(model(x), y)
            torch.autograd.backward(loss, torch.full_like(loss, 1 / n))
            values.append(float(loss.detach()))
        optimizer.step()
        return math.fsum(values) / n
- label: wrong
  note: does not divide the gradient by n
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        accum_steps = len(micro_batches)
        losses = []
        model.zero_grad(set_to_none=True)
        for i, (inputs, targets) in enumerate(micro_batches):
            loss = loss_fn(model(inputs), targets)
            losses.append(loss.detach())
            loss.backward()
            if (i + 1) % accum_steps == 0:
                optimizer.step()
                optimizer.zero_grad()
        return torch.stack(losses).mean().item()
- label: wrong
  note: clears only after the step
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        accum_steps = len(micro_batches)
        losses = []
        for i, (inputs, targets) in enumerate(micro_batches):
            loss = loss_fn(model(inputs), targets)
            losses.append(loss.detach())
            (loss / accum_steps).backward()
            if (i + 1) % accum_steps == 0:
                optimizer.step()
                optimizer.zero_grad()
        return torch.stack(losses).mean().item()
- label: wrong
  note: weights by the size of the micro-batch
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        n = sum(len(x) for x, _ in micro_batches)
        total_loss = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) * len(x) / n
            loss.backward()
            total_loss += loss.item()
        optimizer.step()
        return total_loss
- label: wrong
  note: one backward pass over the sum
  code: |
    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        n = len(micro_batches)
        total_loss = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / n
            total_loss = total_loss + loss
        total_loss.backward()
        optimizer.step()
        return total_loss.item()
