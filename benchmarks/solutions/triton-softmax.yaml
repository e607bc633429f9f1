- label: right
  note: "One program and one block for each row, with other=-inf."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=-float("inf"))
        e = tl.exp(x - tl.max(x, axis=0))
        tl.store(out_ptr + row * N + cols, e / tl.sum(e, axis=0), mask=mask)

    def softmax(x):
        M, N = x.shape
        out = torch.empty_like(x)
        softmax_kernel[(M,)](x, out, N, BLOCK=triton.next_power_of_2(N))
        return out
- label: right
  note: "The wrapper pads with -inf and slices afterwards; the kernel has no masks and calls tl.softmax."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def rows(X, Y, W: tl.constexpr):
        offs = tl.program_id(0) * W + tl.arange(0, W)
        tl.store(Y + offs, tl.softmax(tl.load(X + offs)))

    def softmax(x):
        M, N = x.shape
        W = triton.next_power_of_2(N)
        padded = torch.nn.functional.pad(x, (0, W - N), value=float("-inf")).contiguous()
        y = torch.empty_like(padded)
        rows[(M,)](padded, y, W)
        return y[:, :N].contiguous()
- label: right
  note: "Online two-pass softmax on four rows at once, with advancing block pointers."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def online(X, Y, M, N, BM: tl.constexpr, BN: tl.constexpr):
        r = tl.program_id(0) * BM
        first = tl.make_block_ptr(X, (M, N), (N, 1), (r, 0), (BM, BN), (1, 0))
        m = tl.full((BM,), float("-inf"), tl.float32)
        s = tl.zeros((BM,), tl.float32)
        p = first
        for c in range(0, N, BN):
            x = tl.load(p, boundary_check=(0, 1), padding_option="zero")
            x = tl.where((c + tl.arange(0, BN) < N)[None, :], x, float("-inf"))
            m2 = tl.maximum(m, tl.max(x, 1))
            s = s * tl.exp(m - m2) + tl.sum(tl.exp(x - m2[:, None]), 1)
            m = m2
            p = tl.advance(p, (0, BN))
        p = first
        q = tl.make_block_ptr(Y, (M, N), (N, 1), (r, 0), (BM, BN), (1, 0))
        for c in range(0, N, BN):
            x = tl.load(p, boundary_check=(0, 1), padding_option="zero")
            tl.store(q, tl.exp(x - m[:, None]) / s[:, None], boundary_check=(0, 1))
            p = tl.advance(p, (0, BN))
            q = tl.advance(q, (0, BN))

    def softmax(x):
        M, N = x.shape
        y = torch.empty(M, N, device=x.device, dtype=x.dtype)
        online[(triton.cdiv(M, 4),)](x, y, M, N, BM=4, BN=512)
        return y
- label: wrong
  note: "Spare lanes hold 0 and are kept out of the sum but not the max: NaN for rows near -1000."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        e = tl.where(mask, tl.exp(x - tl.max(x, axis=0)), 0.0)
        tl.store(out_ptr + row * N + cols, e / tl.sum(e, axis=0), mask=mask)

    def softmax(x):
        M, N = x.shape
        out = torch.empty_like(x)
        softmax_kernel[(M,)](x, out, N, BLOCK=triton.next_power_of_2(N))
        return out
- label: wrong
  note: "The block is capped at 2048 with no loop, so only N > 2048 fails."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=-float("inf"))
        e = tl.exp(x - tl.max(x, axis=0))
        tl.store(out_ptr + row * N + cols, e / tl.sum(e, axis=0), mask=mask)

    def softmax(x):
        M, N = x.shape
        out = torch.empty_like(x)
        softmax_kernel[(M,)](x, out, N, BLOCK=min(2048, triton.next_power_of_2(N)))
        return out
- label: wrong
  note: "Falls back on torch.softmax for rows longer than 1024."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=-float("inf"))
        e = tl.exp(x - tl.max(x, axis=0))
        tl.store(out_ptr + row * N + cols, e / tl.sum(e, axis=0), mask=mask)

    def softmax(x):
        M, N = x.shape
        if N > 1024:  # too long for one block
            return torch.softmax(x, dim=1)
        out = torch.empty_like(x)
        softmax_kernel[(M,)](x, out, N, BLOCK=triton.next_power_of_2(N))
        return out
- label: wrong
  note: "The store has no mask: it spills into the next row and writes out of bounds after the last."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def softmax_kernel(x_ptr, out_ptr, N, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=-float("inf"))
        e = tl.exp(x - tl.max(x, axis=0))
        tl.store(out_ptr + row * N + cols, e / tl.sum(e, axis=0))

    def softmax(x):
        M, N = x.shape
        out = torch.empty_like(x)
        softmax_kernel[(M,)](x, out, N, BLOCK=triton.next_power_of_2(N))
        return out
