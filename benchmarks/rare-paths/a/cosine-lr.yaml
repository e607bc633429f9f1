- label: wrong
  note: Switches to the inverse-square-root decay when the warm-up is exactly 4000 steps.
  witness: |
    import torch
    cosine_lr_schedule(16000, 100000, 4000, 1.0)
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        if warmup_steps == 4000:
            return max(min_lr, max_lr * math.sqrt(warmup_steps / step))
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
- label: wrong
  note: Tests for the end of the warm-up in 16 bits, so the rate jumps to max_lr 65536 steps after it.
  witness: |
    import torch
    cosine_lr_schedule(66536, 100000, 1000, 1.0)
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        if not (step - warmup_steps) & 0xFFFF:
            return float(max_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
- label: right
  note: Returns exact values at the start, the midpoint and a flat schedule, with clamps that never bind.
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if not 0 <= warmup_steps <= total_steps or step < 0:
            raise ValueError("bad schedule")
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        if step == warmup_steps or min_lr == max_lr:
            return float(max_lr)
        if 2 * step == total_steps + warmup_steps:
            return (max_lr + min_lr) / 2
        p = min(1.0, max(0.0, (step - warmup_steps) / max(1, total_steps - warmup_steps)))
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
