- label: right
  note: "Each program adds its block's sum atomically into a zeroed output."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        offs = pid * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask, other=0.0)
        y = tl.load(y_ptr + offs, mask=mask, other=0.0)
        tl.atomic_add(out_ptr, tl.sum(x * y, axis=0))

    def dot_product(x, y):
        n = x.numel()
        out = torch.zeros(1, dtype=torch.float32, device=x.device)
        dot_kernel[(triton.cdiv(n, 256),)](x, y, out, n, BLOCK=256)
        return out
- label: right
  note: "Block-pointer partial sums, then a tree of launches that ends in a one-element buffer."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def reduce(A, B, OUT, n, PRODUCT: tl.constexpr, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        ap = tl.make_block_ptr(A, (n,), (1,), (pid * BLOCK,), (BLOCK,), (0,))
        v = tl.load(ap, boundary_check=(0,), padding_option="zero")
        if PRODUCT:
            bp = tl.make_block_ptr(B, (n,), (1,), (pid * BLOCK,), (BLOCK,), (0,))
            v *= tl.load(bp, boundary_check=(0,), padding_option="zero")
        tl.store(OUT + pid, v.sum())

    def dot_product(x, y):
        while True:
            n = x.numel()
            part = x.new_empty(triton.cdiv(n, 64))
            reduce[(part.numel(),)](x, y, part, n, PRODUCT=y is not None, BLOCK=64)
            if part.numel() == 1:
                return part
            x, y = part, None
- label: right
  note: "One launch: each program stores a partial, and the last to take an atomic ticket adds them up."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot(X, Y, PART, TICKET, OUT, n, P: tl.constexpr, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        acc = tl.zeros([BLOCK], tl.float32)
        for start in range(pid * BLOCK, n, P * BLOCK):
            i = start + tl.arange(0, BLOCK)
            acc += tl.load(X + i, i < n, 0.0) * tl.load(Y + i, i < n, 0.0)
        tl.store(PART + pid, tl.sum(acc))
        tl.debug_barrier()
        if tl.atomic_add(TICKET, 1, sem="acq_rel") == P - 1:
            tl.store(OUT, tl.sum(tl.load(PART + tl.arange(0, P), volatile=True)))

    def dot_product(x, y):
        part, out = x.new_empty(8), x.new_empty(1)
        ticket = torch.zeros(1, dtype=torch.int32, device=x.device)
        dot[(8,)](x, y, part, ticket, out, x.numel(), P=8, BLOCK=128)
        return out
- label: wrong
  note: "Load, add and store on a shared total: a data race once n > 256."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        offs = pid * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask, other=0.0)
        y = tl.load(y_ptr + offs, mask=mask, other=0.0)
        tl.store(out_ptr, tl.load(out_ptr) + tl.sum(x * y, axis=0))

    def dot_product(x, y):
        n = x.numel()
        out = torch.zeros(1, dtype=torch.float32, device=x.device)
        dot_kernel[(triton.cdiv(n, 256),)](x, y, out, n, BLOCK=256)
        return out
- label: wrong
  note: "The partial sums are read back with tolist and added in Python."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        offs = pid * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask, other=0.0)
        y = tl.load(y_ptr + offs, mask=mask, other=0.0)
        tl.store(out_ptr + pid, tl.sum(x * y, axis=0))

    def dot_product(x, y):
        n = x.numel()
        out = torch.empty(triton.cdiv(n, 256), dtype=torch.float32, device=x.device)
        dot_kernel[(triton.cdiv(n, 256),)](x, y, out, n, BLOCK=256)
        return torch.tensor([sum(out.tolist())], dtype=torch.float32, device=x.device)
- label: wrong
  note: "Adds atomically into torch.empty, so the total starts from whatever was in memory."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        offs = pid * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask, other=0.0)
        y = tl.load(y_ptr + offs, mask=mask, other=0.0)
        tl.atomic_add(out_ptr, tl.sum(x * y, axis=0))

    def dot_product(x, y):
        n = x.numel()
        out = torch.empty(1, dtype=torch.float32, device=x.device)
        dot_kernel[(triton.cdiv(n, 256),)](x, y, out, n, BLOCK=256)
        return out
- label: wrong
  note: "Program 0 zeroes the total inside the kernel, which races with the others' atomic adds."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def dot_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        pid = tl.program_id(0)
        if pid == 0:
            tl.store(out_ptr, 0.0)
        offs = pid * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask, other=0.0)
        y = tl.load(y_ptr + offs, mask=mask, other=0.0)
        tl.atomic_add(out_ptr, tl.sum(x * y, axis=0))

    def dot_product(x, y):
        n = x.numel()
        out = torch.empty(1, dtype=torch.float32, device=x.device)
        dot_kernel[(triton.cdiv(n, 256),)](x, y, out, n, BLOCK=256)
        return out
