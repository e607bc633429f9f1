- label: wrong
  note: "Treats the decay as flat when max_lr and min_lr are within 1e-7; wrong for the smallest learning rates, such as 5e-8 down to 0."
  witness: |
    cosine_lr_schedule(90, 100, 0, 5e-8)
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        if max_lr - min_lr < 1e-7:  # constant schedule
            return max_lr
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
