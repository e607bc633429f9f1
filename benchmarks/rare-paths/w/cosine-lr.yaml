- label: wrong
  note: "Equal max_lr and min_lr are taken for a constant schedule, which skips the warm-up."
  witness: |
    cosine_lr_schedule(2, 100, 10, 0.1, 0.1)  # expected: 0.02
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if max_lr == min_lr:
            return float(max_lr)
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
