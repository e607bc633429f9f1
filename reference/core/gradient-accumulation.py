from harness.author import mistake, right


def accumulated_step(model, optimizer, loss_fn, micro_batches):
    optimizer.zero_grad()
    mean_loss = 0.0
    for x, y in micro_batches:
        loss = loss_fn(model(x), y) / len(micro_batches)
        loss.backward()
        mean_loss += loss.item()
    optimizer.step()
    return mean_loss


@right
def by_scaling_at_the_end(model, optimizer, loss_fn, micro_batches):
    model.zero_grad(set_to_none=False)
    total = sum(_backward(loss_fn(model(x), y)) for x, y in micro_batches)
    for p in model.parameters():
        p.grad /= len(micro_batches)
    optimizer.step()
    optimizer.zero_grad()
    return total / len(micro_batches)


@right
def by_autograd_grad(model, optimizer, loss_fn, micro_batches):
    import torch

    weights = list(model.parameters())
    losses, grads = [], []
    for x, y in micro_batches:
        losses.append(loss_fn(model(x), y))
        grads.append(torch.autograd.grad(losses[-1], weights))
    for p, each in zip(weights, zip(*grads, strict=True), strict=True):
        p.grad = torch.stack(each).mean(0)
    optimizer.step()
    return torch.stack(losses).mean().item()


@mistake("The gradients are summed, so the step is n times too long. Divide each loss by n.")
def gradients_summed(model, optimizer, loss_fn, micro_batches):
    optimizer.zero_grad()
    total = sum(_backward(loss_fn(model(x), y)) for x, y in micro_batches)
    optimizer.step()
    return total / len(micro_batches)


@mistake("Nothing is divided by n: both the loss and the gradient are sums, and should be means.")
def nothing_divided(model, optimizer, loss_fn, micro_batches):
    return gradients_summed(model, optimizer, loss_fn, micro_batches) * len(micro_batches)


@mistake("The step is right, but the sum of the losses is returned. It should be their mean.")
def sum_returned(model, optimizer, loss_fn, micro_batches):
    return accumulated_step(model, optimizer, loss_fn, micro_batches) * len(micro_batches)


@mistake("The step is right, but the returned loss has been divided by n twice.")
def divided_twice(model, optimizer, loss_fn, micro_batches):
    return accumulated_step(model, optimizer, loss_fn, micro_batches) / len(micro_batches)


@mistake("Gradients left from before the call leak into the step. Clear them first.")
def cleared_afterwards(model, optimizer, loss_fn, micro_batches):
    mean = sum(_backward(loss_fn(model(x), y) / len(micro_batches)) for x, y in micro_batches)
    optimizer.step()
    optimizer.zero_grad()
    return mean


@mistake("Only the last micro-batch's gradient is left. Clear gradients once, before the loop.")
def cleared_in_the_loop(model, optimizer, loss_fn, micro_batches):
    mean = 0.0
    for x, y in micro_batches:
        optimizer.zero_grad()
        mean += _backward(loss_fn(model(x), y) / len(micro_batches))
    optimizer.step()
    return mean


@mistake("The optimizer steps after every micro-batch. It should step once, after them all.")
def steps_in_the_loop(model, optimizer, loss_fn, micro_batches):
    optimizer.zero_grad()
    mean = 0.0
    for x, y in micro_batches:
        mean += _backward(loss_fn(model(x), y) / len(micro_batches))
        optimizer.step()
    return mean


@mistake("Micro-batches are weighted by their sizes. Here each counts for 1/n.")
def weighted_by_size(model, optimizer, loss_fn, micro_batches):
    optimizer.zero_grad()
    rows = sum(len(x) for x, _ in micro_batches)
    mean = sum(_backward(loss_fn(model(x), y) * len(x) / rows) for x, y in micro_batches)
    optimizer.step()
    return mean


@mistake("One backward pass covers all the micro-batches, which saves no memory. Make one each.")
def one_backward_pass(model, optimizer, loss_fn, micro_batches):
    optimizer.zero_grad()
    mean = _backward(sum(loss_fn(model(x), y) for x, y in micro_batches) / len(micro_batches))
    optimizer.step()
    return mean


def _backward(loss):
    loss.backward()
    return loss.item()
