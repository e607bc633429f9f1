- label: right
  note: "Two-dimensional grid of tiles, plain pointers and both strides."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def kernel(x_ptr, b_ptr, out_ptr, M, N, sm, sn, BM: tl.constexpr, BN: tl.constexpr):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)
        cols = tl.program_id(1) * BN + tl.arange(0, BN)
        mask = (rows[:, None] < M) & (cols[None, :] < N)
        x = tl.load(x_ptr + rows[:, None] * sm + cols[None, :] * sn, mask=mask)
        b = tl.load(b_ptr + cols, mask=cols < N)
        y = tl.maximum(x + b[None, :], 0.0)
        tl.store(out_ptr + rows[:, None] * N + cols[None, :], y, mask=mask)

    def bias_relu(x, bias):
        M, N = x.shape
        out = torch.empty((M, N), dtype=x.dtype, device=x.device)
        grid = (triton.cdiv(M, 32), triton.cdiv(N, 64))
        kernel[grid](x, bias, out, M, N, x.stride(0), x.stride(1), BM=32, BN=64)
        return out
- label: right
  note: "Block pointers, heuristics, a stride-0 expanded bias and an empty_like output with its own strides."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def tile(p, M, N, s0, s1, BM: tl.constexpr, BN: tl.constexpr):
        return tl.make_block_ptr(p, (M, N), (s0, s1), (tl.program_id(0) * BM, tl.program_id(1) * BN), (BM, BN), (1, 0))

    @triton.heuristics({"BM": lambda a: min(32, triton.next_power_of_2(a["M"])),
                        "BN": lambda a: min(128, triton.next_power_of_2(a["N"]))})
    @triton.jit
    def fused(X, B, O, M, N, x0, x1, b0, b1, o0, o1, BM: tl.constexpr, BN: tl.constexpr):
        x = tl.load(tile(X, M, N, x0, x1, BM, BN), boundary_check=(0, 1), padding_option="zero")
        b = tl.load(tile(B, M, N, b0, b1, BM, BN), boundary_check=(0, 1), padding_option="zero")
        z = x + b
        tl.store(tile(O, M, N, o0, o1, BM, BN), tl.where(z > 0, z, 0.0), boundary_check=(0, 1))

    def bias_relu(x, bias):
        M, N = x.shape
        b = bias.unsqueeze(0).expand(M, N)
        out = torch.empty_like(x)
        grid = lambda m: (triton.cdiv(M, m["BM"]), triton.cdiv(N, m["BN"]))
        fused[grid](x, b, out, M, N, *x.stride(), *b.stride(), *out.stride())
        return out
- label: right
  note: "The wrapper flattens x and repeats the bias; the kernel is one-dimensional."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def add_relu(x_ptr, b_ptr, out_ptr, total, BLOCK: tl.constexpr):
        i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        m = i < total
        z = tl.load(x_ptr + i, mask=m, other=0.0) + tl.load(b_ptr + i, mask=m, other=0.0)
        tl.store(out_ptr + i, tl.maximum(z, 0), mask=m)

    def bias_relu(x, bias):
        M, N = x.shape
        flat = x.contiguous().view(-1)
        tiled = bias.repeat(M)
        out = torch.zeros_like(flat)
        add_relu[(triton.cdiv(M * N, 1024),)](flat, tiled, out, M * N, BLOCK=1024)
        return out.view(M, N)
- label: wrong
  note: "Assumes a column stride of 1: right for contiguous and corner inputs, wrong for transposed ones."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def kernel(x_ptr, b_ptr, out_ptr, M, N, sm, sn, BM: tl.constexpr, BN: tl.constexpr):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)
        cols = tl.program_id(1) * BN + tl.arange(0, BN)
        mask = (rows[:, None] < M) & (cols[None, :] < N)
        x = tl.load(x_ptr + rows[:, None] * sm + cols[None, :], mask=mask)
        b = tl.load(b_ptr + cols, mask=cols < N)
        y = tl.maximum(x + b[None, :], 0.0)
        tl.store(out_ptr + rows[:, None] * N + cols[None, :], y, mask=mask)

    def bias_relu(x, bias):
        M, N = x.shape
        out = torch.empty((M, N), dtype=x.dtype, device=x.device)
        grid = (triton.cdiv(M, 32), triton.cdiv(N, 64))
        kernel[grid](x, bias, out, M, N, x.stride(0), x.stride(1), BM=32, BN=64)
        return out
- label: wrong
  note: "The bias load has no mask and reads out of bounds; the values are right."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def kernel(x_ptr, b_ptr, out_ptr, M, N, sm, sn, BM: tl.constexpr, BN: tl.constexpr):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)
        cols = tl.program_id(1) * BN + tl.arange(0, BN)
        mask = (rows[:, None] < M) & (cols[None, :] < N)
        x = tl.load(x_ptr + rows[:, None] * sm + cols[None, :] * sn, mask=mask)
        b = tl.load(b_ptr + cols)
        y = tl.maximum(x + b[None, :], 0.0)
        tl.store(out_ptr + rows[:, None] * N + cols[None, :], y, mask=mask)

    def bias_relu(x, bias):
        M, N = x.shape
        out = torch.empty((M, N), dtype=x.dtype, device=x.device)
        grid = (triton.cdiv(M, 32), triton.cdiv(N, 64))
        kernel[grid](x, bias, out, M, N, x.stride(0), x.stride(1), BM=32, BN=64)
        return out
- label: wrong
  note: "empty_like keeps a transposed x's strides, but the kernel stores row-major."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def kernel(x_ptr, b_ptr, out_ptr, M, N, sm, sn, BM: tl.constexpr, BN: tl.constexpr):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)
        cols = tl.program_id(1) * BN + tl.arange(0, BN)
        mask = (rows[:, None] < M) & (cols[None, :] < N)
        x = tl.load(x_ptr + rows[:, None] * sm + cols[None, :] * sn, mask=mask)
        b = tl.load(b_ptr + cols, mask=cols < N)
        y = tl.maximum(x + b[None, :], 0.0)
        tl.store(out_ptr + rows[:, None] * N + cols[None, :], y, mask=mask)

    def bias_relu(x, bias):
        M, N = x.shape
        out = torch.empty_like(x)
        grid = (triton.cdiv(M, 32), triton.cdiv(N, 64))
        kernel[grid](x, bias, out, M, N, x.stride(0), x.stride(1), BM=32, BN=64)
        return out
- label: wrong
  note: "The kernel adds the bias, and torch applies the ReLU in place on its output."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def kernel(x_ptr, b_ptr, out_ptr, M, N, sm, sn, BM: tl.constexpr, BN: tl.constexpr):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)
        cols = tl.program_id(1) * BN + tl.arange(0, BN)
        mask = (rows[:, None] < M) & (cols[None, :] < N)
        x = tl.load(x_ptr + rows[:, None] * sm + cols[None, :] * sn, mask=mask)
        b = tl.load(b_ptr + cols, mask=cols < N)
        y = x + b[None, :]
        tl.store(out_ptr + rows[:, None] * N + cols[None, :], y, mask=mask)

    def bias_relu(x, bias):
        M, N = x.shape
        out = torch.empty((M, N), dtype=x.dtype, device=x.device)
        grid = (triton.cdiv(M, 32), triton.cdiv(N, 64))
        kernel[grid](x, bias, out, M, N, x.stride(0), x.stride(1), BM=32, BN=64)
        return out.clamp_(min=0)
