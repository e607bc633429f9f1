- label: right
  note: "Plain pointers, a mask and a grid lambda, as in the tutorial."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask)
        y = tl.load(y_ptr + offs, mask=mask)
        tl.store(out_ptr + offs, x + y, mask=mask)

    def vector_add(x, y):
        out = torch.empty_like(x)
        n = x.numel()
        grid = lambda meta: (triton.cdiv(n, meta["BLOCK"]),)
        add_kernel[grid](x, y, out, n, BLOCK=1024)
        return out
- label: right
  note: "Block pointers under an ordinary autotune with three configs."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.autotune(configs=[triton.Config({"BLOCK": b}, num_warps=w) for b, w in [(256, 2), (512, 4), (2048, 8)]], key=["n"])
    @triton.jit
    def _add(X, Y, Z, n, BLOCK: tl.constexpr):
        start = tl.program_id(0) * BLOCK
        xp = tl.make_block_ptr(X, (n,), (1,), (start,), (BLOCK,), (0,))
        yp = tl.make_block_ptr(Y, (n,), (1,), (start,), (BLOCK,), (0,))
        zp = tl.make_block_ptr(Z, (n,), (1,), (start,), (BLOCK,), (0,))
        z = tl.load(xp, boundary_check=(0,)) + tl.load(yp, boundary_check=(0,))
        tl.store(zp, z, boundary_check=(0,))

    def vector_add(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
        assert x.shape == y.shape and x.is_contiguous() and y.is_contiguous()
        z = x.new_empty(x.shape)
        _add[lambda m: (triton.cdiv(len(x), m["BLOCK"]),)](x, y, z, len(x))
        return z
- label: right
  note: "Clones x, then a persistent grid-stride loop adds y to the copy in place."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def iadd(acc_ptr, y_ptr, n, BLOCK: tl.constexpr):
        for blk in range(tl.program_id(0), tl.cdiv(n, BLOCK), tl.num_programs(0)):
            i = blk * BLOCK + tl.arange(0, BLOCK)
            ok = i < n
            total = tl.load(acc_ptr + i, ok) + tl.load(y_ptr + i, ok)
            tl.store(acc_ptr + i, total, ok)

    def vector_add(x, y):
        out = x.clone()
        iadd[(4,)](out, y, x.shape[0], 256)
        return out
- label: wrong
  note: "Only the store is masked: both loads read out of bounds, though the values are right."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs)
        y = tl.load(y_ptr + offs)
        tl.store(out_ptr + offs, x + y, mask=mask)

    def vector_add(x, y):
        out = torch.empty_like(x)
        n = x.numel()
        grid = lambda meta: (triton.cdiv(n, meta["BLOCK"]),)
        add_kernel[grid](x, y, out, n, BLOCK=1024)
        return out
- label: wrong
  note: "The grid rounds down (at least 1), so the tail is unwritten when n > 1024 is not a multiple of it."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask)
        y = tl.load(y_ptr + offs, mask=mask)
        tl.store(out_ptr + offs, x + y, mask=mask)

    def vector_add(x, y):
        out = torch.empty_like(x)
        n = x.numel()
        grid = lambda meta: (max(1, n // meta["BLOCK"]),)
        add_kernel[grid](x, y, out, n, BLOCK=1024)
        return out
- label: wrong
  note: "The kernel adds the whole blocks and torch adds the ragged tail."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def add_kernel(x_ptr, y_ptr, out_ptr, n, BLOCK: tl.constexpr):
        offs = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        mask = offs < n
        x = tl.load(x_ptr + offs, mask=mask)
        y = tl.load(y_ptr + offs, mask=mask)
        tl.store(out_ptr + offs, x + y, mask=mask)

    def vector_add(x, y):
        out = torch.empty_like(x)
        n = x.numel() // 64 * 64
        grid = lambda meta: (triton.cdiv(n, meta["BLOCK"]),)
        if n:
            add_kernel[grid](x, y, out, n, BLOCK=64)
        out[n:] = x[n:] + y[n:]
        return out
- label: wrong
  note: "contiguous() is mistaken for a copy, so x is overwritten and returned."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def iadd(acc_ptr, y_ptr, n, BLOCK: tl.constexpr):
        for blk in range(tl.program_id(0), tl.cdiv(n, BLOCK), tl.num_programs(0)):
            i = blk * BLOCK + tl.arange(0, BLOCK)
            ok = i < n
            total = tl.load(acc_ptr + i, ok) + tl.load(y_ptr + i, ok)
            tl.store(acc_ptr + i, total, ok)

    def vector_add(x, y):
        out = x.contiguous()
        iadd[(4,)](out, y, x.shape[0], 256)
        return out
