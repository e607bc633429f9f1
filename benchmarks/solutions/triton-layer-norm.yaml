- label: right
  note: "One block for each row, with tl.where around the centred values."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ln_kernel(x_ptr, w_ptr, b_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        mean = tl.sum(x, axis=0) / N
        d = tl.where(mask, x - mean, 0.0)
        var = tl.sum(d * d, axis=0) / N
        w = tl.load(w_ptr + cols, mask=mask)
        b = tl.load(b_ptr + cols, mask=mask)
        tl.store(out_ptr + row * N + cols, w * d / tl.sqrt(var + eps) + b, mask=mask)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        out = torch.empty_like(x)
        ln_kernel[(M,)](x, weight, bias, out, N, eps, BLOCK=triton.next_power_of_2(N))
        return out
- label: right
  note: "A looping statistics kernel (E[x^2] - mean^2 in float64) and a tiled second kernel."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def stats(X, MEAN, RSTD, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        s1 = tl.zeros([BLOCK], tl.float64)
        s2 = tl.zeros([BLOCK], tl.float64)
        for start in range(0, N, BLOCK):
            j = start + tl.arange(0, BLOCK)
            x = tl.load(X + row * N + j, mask=j < N, other=0.0).to(tl.float64)
            s1 += x
            s2 += x * x
        mean = tl.sum(s1) / N
        var = (tl.sum(s2) / N - mean * mean).to(tl.float32)
        tl.store(MEAN + row, mean.to(tl.float32))
        tl.store(RSTD + row, tl.rsqrt(tl.maximum(var, 0.0) + eps))

    @triton.jit
    def affine(X, W, B, MEAN, RSTD, Y, M, N, BM: tl.constexpr, BN: tl.constexpr):
        i = (tl.program_id(0) * BM + tl.arange(0, BM))[:, None]
        j = (tl.program_id(1) * BN + tl.arange(0, BN))[None, :]
        ok = (i < M) & (j < N)
        z = (tl.load(X + i * N + j, ok) - tl.load(MEAN + i, i < M)) * tl.load(RSTD + i, i < M)
        tl.store(Y + i * N + j, z * tl.load(W + j, j < N) + tl.load(B + j, j < N), ok)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        mean, rstd = x.new_empty(2, M).unbind(0)
        y = torch.empty_like(x)
        stats[(M,)](x, mean, rstd, N, eps, BLOCK=1024)
        affine[(triton.cdiv(M, 8), triton.cdiv(N, 256))](x, weight, bias, mean, rstd, y, M, N, 8, 256)
        return y
- label: right
  note: "An autograd.Function around a heuristics kernel that uses Welford's method through tl.reduce."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def welford(mean_a, m2_a, n_a, mean_b, m2_b, n_b):
        n = n_a + n_b
        frac = n_b / tl.maximum(n, 1.0)
        delta = mean_b - mean_a
        return mean_a + delta * frac, m2_a + m2_b + delta * delta * n_a * frac, n

    @triton.heuristics({"BLOCK": lambda a: min(32, triton.next_power_of_2(a["N"]))})
    @triton.jit
    def moments(X, STATS, M, N, BLOCK: tl.constexpr, ROWS: tl.constexpr):
        i = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
        mean = tl.zeros((ROWS, BLOCK), tl.float32)
        m2 = tl.zeros((ROWS, BLOCK), tl.float32)
        n = tl.zeros((ROWS, BLOCK), tl.float32)
        for start in range(0, N, BLOCK):
            j = start + tl.arange(0, BLOCK)
            ok = (i[:, None] < M) & (j[None, :] < N)
            x = tl.load(X + i[:, None] * N + j[None, :], mask=ok, other=0.0)
            mean, m2, n = welford(mean, m2, n, x, 0.0, ok.to(tl.float32))
        mu, ss, count = tl.reduce((mean, m2, n), 1, welford)
        tl.store(STATS + 2 * i, mu, mask=i < M)
        tl.store(STATS + 2 * i + 1, ss / N, mask=i < M)

    @triton.jit
    def normalise(X, W, B, STATS, Y, total, N, eps, BLOCK: tl.constexpr):
        k = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        safe = tl.minimum(k, total - 1)
        i, j = safe // N, safe % N
        z = (tl.load(X + safe) - tl.load(STATS + 2 * i)) * tl.rsqrt(tl.load(STATS + 2 * i + 1) + eps)
        tl.store(Y + k, tl.fma(z, tl.load(W + j), tl.load(B + j)), mask=k < total)

    class LayerNorm(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, weight, bias, eps):
            M, N = x.shape
            stats, y = x.new_empty(M, 2), torch.empty_like(x)
            moments[(triton.cdiv(M, 16),)](x, stats, M, N, ROWS=16)
            normalise[(triton.cdiv(M * N, 4096),)](x, weight, bias, stats, y, M * N, N, eps, BLOCK=4096)
            return y

    def layer_norm(x, weight, bias, eps):
        return LayerNorm.apply(x, weight, bias, eps)
- label: wrong
  note: "No tl.where, so each spare lane adds mean^2 to the variance unless N is a power of two."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ln_kernel(x_ptr, w_ptr, b_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        mean = tl.sum(x, axis=0) / N
        d = x - mean
        var = tl.sum(d * d, axis=0) / N
        w = tl.load(w_ptr + cols, mask=mask)
        b = tl.load(b_ptr + cols, mask=mask)
        tl.store(out_ptr + row * N + cols, w * d / tl.sqrt(var + eps) + b, mask=mask)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        out = torch.empty_like(x)
        ln_kernel[(M,)](x, weight, bias, out, N, eps, BLOCK=triton.next_power_of_2(N))
        return out
- label: wrong
  note: "eps is added outside the root."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ln_kernel(x_ptr, w_ptr, b_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        mean = tl.sum(x, axis=0) / N
        d = tl.where(mask, x - mean, 0.0)
        var = tl.sum(d * d, axis=0) / N
        w = tl.load(w_ptr + cols, mask=mask)
        b = tl.load(b_ptr + cols, mask=mask)
        tl.store(out_ptr + row * N + cols, w * d / (tl.sqrt(var) + eps) + b, mask=mask)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        out = torch.empty_like(x)
        ln_kernel[(M,)](x, weight, bias, out, N, eps, BLOCK=triton.next_power_of_2(N))
        return out
- label: wrong
  note: "weight and bias are loaded without masks and read out of bounds; the values are right."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ln_kernel(x_ptr, w_ptr, b_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        mean = tl.sum(x, axis=0) / N
        d = tl.where(mask, x - mean, 0.0)
        var = tl.sum(d * d, axis=0) / N
        w = tl.load(w_ptr + cols)
        b = tl.load(b_ptr + cols)
        tl.store(out_ptr + row * N + cols, w * d / tl.sqrt(var + eps) + b, mask=mask)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        out = torch.empty_like(x)
        ln_kernel[(M,)](x, weight, bias, out, N, eps, BLOCK=triton.next_power_of_2(N))
        return out
- label: wrong
  note: "torch computes the mean and variance, and the kernel only applies them."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ln_kernel(x_ptr, w_ptr, b_ptr, mean_ptr, var_ptr, out_ptr, N, eps, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        cols = tl.arange(0, BLOCK)
        mask = cols < N
        x = tl.load(x_ptr + row * N + cols, mask=mask, other=0.0)
        mean = tl.load(mean_ptr + row)
        d = tl.where(mask, x - mean, 0.0)
        var = tl.load(var_ptr + row)
        w = tl.load(w_ptr + cols, mask=mask)
        b = tl.load(b_ptr + cols, mask=mask)
        tl.store(out_ptr + row * N + cols, w * d / tl.sqrt(var + eps) + b, mask=mask)

    def layer_norm(x, weight, bias, eps):
        M, N = x.shape
        out = torch.empty_like(x)
        var, mean = torch.var_mean(x, dim=1, unbiased=False)
        ln_kernel[(M,)](x, weight, bias, mean, var, out, N, eps, BLOCK=triton.next_power_of_2(N))
        return out
