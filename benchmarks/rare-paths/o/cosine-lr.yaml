- label: wrong
  note: "Constant-rate fast path skips the warm-up when min_lr equals max_lr."
  witness: |
    cosine_lr_schedule(5,100,10,.1,.1)  # expected: 0.05
  code: |
    import math
    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if min_lr == max_lr:
            return max_lr
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * (step - warmup_steps) / (total_steps - warmup_steps))) / 2
