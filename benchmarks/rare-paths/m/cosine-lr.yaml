- label: wrong
  note: "Takes min_lr == max_lr for a constant schedule, and so skips the warm-up."
  witness: |
    cosine_lr_schedule(5, 100, 10, 0.1, 0.1)  # should be 0.05
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if min_lr >= max_lr:  # the caller wants a constant rate
            return float(max_lr)
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
