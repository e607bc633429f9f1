- label: wrong
  note: Returns a constant rate when min_lr equals max_lr, skipping the warm-up.
  witness: |
    cosine_lr_schedule(2, 100, 10, 0.1, 0.1)  # expected: 0.02
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if min_lr == max_lr:
            return max_lr
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
