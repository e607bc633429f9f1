- label: right
  note: three branches, as in nanoGPT
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        progress = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + 0.5 * (max_lr - min_lr) * (1.0 + math.cos(math.pi * progress))
- label: right
  note: transformers style, guarded divisors and a blend
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            lr = float(step) / float(max(1, warmup_steps)) * max_lr
        elif step < total_steps:
            progress = float(step - warmup_steps) / float(max(1, total_steps - warmup_steps))
            coeff = 0.5 * (1.0 + math.cos(math.pi * progress))
            lr = coeff * max_lr + (1 - coeff) * min_lr
        else:
            lr = min_lr
        return float(lr)
- label: right
  note: squared sine of the remaining part, in a float64 tensor
  code: |
    import math
    import torch


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return step * (max_lr / warmup_steps)
        left = max(total_steps - step, 0) / max(total_steps - warmup_steps, 1)
        angle = torch.tensor(left * math.pi / 2, dtype=torch.float64)
        return min_lr + (max_lr - min_lr) * angle.sin().square().item()
- label: wrong
  note: warm-up starts at min_lr
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return min_lr + (max_lr - min_lr) * step / warmup_steps
        if step >= total_steps:
            return min_lr
        progress = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + 0.5 * (max_lr - min_lr) * (1.0 + math.cos(math.pi * progress))
- label: wrong
  note: progress divides by total_steps
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        progress = (step - warmup_steps) / total_steps
        return min_lr + 0.5 * (max_lr - min_lr) * (1.0 + math.cos(math.pi * progress))
- label: wrong
  note: strict test divides by zero when step = W = T
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step > total_steps:
            return min_lr
        progress = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + 0.5 * (max_lr - min_lr) * (1.0 + math.cos(math.pi * progress))
- label: wrong
  note: clamped progress gives max_lr when step = W = T
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        progress = min(1.0, (step - warmup_steps) / max(1, total_steps - warmup_steps))
        return min_lr + 0.5 * (max_lr - min_lr) * (1.0 + math.cos(math.pi * progress))
