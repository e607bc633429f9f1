- label: wrong
  note: "The decay length is floored at 1 and only steps past T are treated as over, so step = W = T gives max_lr."
  witness: |
    cosine_lr_schedule(10, 10, 10, 0.1, 0.02)  # expected: 0.02
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step > total_steps:
            return min_lr
        p = (step - warmup_steps) / max(1, total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
