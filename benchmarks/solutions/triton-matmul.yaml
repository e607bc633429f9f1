- label: right
  note: "Plain tiles with strides and masks on every side."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def mm(a_ptr, b_ptr, c_ptr, M, N, K, sam, sak, sbk, sbn, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
        rm = tl.program_id(0) * BM + tl.arange(0, BM)
        rn = tl.program_id(1) * BN + tl.arange(0, BN)
        acc = tl.zeros((BM, BN), dtype=tl.float32)
        for k0 in range(0, K, BK):
            rk = k0 + tl.arange(0, BK)
            a = tl.load(a_ptr + rm[:, None] * sam + rk[None, :] * sak, mask=(rm[:, None] < M) & (rk[None, :] < K), other=0.0)
            b = tl.load(b_ptr + rk[:, None] * sbk + rn[None, :] * sbn, mask=(rk[:, None] < K) & (rn[None, :] < N), other=0.0)
            acc += tl.dot(a, b, input_precision="ieee")
        tl.store(c_ptr + rm[:, None] * N + rn[None, :], acc, mask=(rm[:, None] < M) & (rn[None, :] < N))

    def matmul(a, b):
        M, K = a.shape
        N = b.shape[1]
        c = torch.empty((M, N), dtype=torch.float32, device=a.device)
        mm[(triton.cdiv(M, 32), triton.cdiv(N, 32))](a, b, c, M, N, K, *a.stride(), *b.stride(), BM=32, BN=32, BK=32)
        return c
- label: right
  note: "The tutorial's kernel: autotuned, grouped order, and rows and columns wrapped with a modulo."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.autotune(
        configs=[triton.Config({"BM": 64, "BN": 64, "BK": 32, "GROUP": 2}, num_warps=4, num_stages=3),
                 triton.Config({"BM": 32, "BN": 64, "BK": 16, "GROUP": 4}, num_warps=2, num_stages=4)],
        key=["M", "N", "K"])
    @triton.jit
    def matmul_kernel(A, B, C, M, N, K, sam, sak, sbk, sbn, scm, scn,
                      BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr):
        pid = tl.program_id(0)
        width = GROUP * tl.cdiv(N, BN)
        first = pid // width * GROUP
        size = min(tl.cdiv(M, BM) - first, GROUP)
        rm = (first + pid % width % size) * BM + tl.arange(0, BM)
        rn = (pid % width // size) * BN + tl.arange(0, BN)
        rk = tl.arange(0, BK)
        ap = A + (rm % M)[:, None] * sam + rk[None, :] * sak
        bp = B + rk[:, None] * sbk + (rn % N)[None, :] * sbn
        acc = tl.zeros((BM, BN), dtype=tl.float32)
        for k in range(tl.cdiv(K, BK)):
            a = tl.load(ap, mask=rk[None, :] < K - k * BK, other=0.0)
            b = tl.load(bp, mask=rk[:, None] < K - k * BK, other=0.0)
            acc = tl.dot(a, b, acc)
            ap += BK * sak
            bp += BK * sbk
        tl.store(C + rm[:, None] * scm + rn[None, :] * scn, acc, mask=(rm[:, None] < M) & (rn[None, :] < N))

    def matmul(a, b):
        (M, K), (_, N) = a.shape, b.shape
        c = a.new_empty((M, N))
        grid = lambda m: (triton.cdiv(M, m["BM"]) * triton.cdiv(N, m["BN"]),)
        matmul_kernel[grid](a, b, c, M, N, K, *a.stride(), *b.stride(), *c.stride())
        return c
- label: right
  note: "Split-K on a 3-D grid: block pointers, a transposed copy of b, and atomic adds into zeros."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def split_k(A, BT, C, M, N, K, T: tl.constexpr):
        m, n, k = tl.program_id(0) * T, tl.program_id(1) * T, tl.program_id(2) * T
        ap = tl.make_block_ptr(A, (M, K), (K, 1), (m, k), (T, T), (1, 0))
        bp = tl.make_block_ptr(BT, (N, K), (K, 1), (n, k), (T, T), (1, 0))
        a = tl.load(ap, boundary_check=(0, 1), padding_option="zero")
        b = tl.load(bp, boundary_check=(0, 1), padding_option="zero")
        i = m + tl.arange(0, T)[:, None]
        j = n + tl.arange(0, T)[None, :]
        tl.atomic_add(C + i * N + j, tl.dot(a, tl.trans(b), allow_tf32=False), mask=(i < M) & (j < N))

    def matmul(a, b):
        M, K = a.shape
        N = b.size(1)
        c = torch.zeros(M, N, device=a.device)
        grid = tuple(triton.cdiv(d, 64) for d in (M, N, K))
        split_k[grid](a.contiguous(), b.t().contiguous(), c, M, N, K, T=64)
        return c
- label: wrong
  note: "Advances b by BK * N and not by its stride: wrong only for a non-contiguous b with K above one block."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def matmul_kernel(A, B, C, M, N, K, sam, sak, sbk, sbn, scm, scn,
                      BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr):
        pid = tl.program_id(0)
        width = GROUP * tl.cdiv(N, BN)
        first = pid // width * GROUP
        size = min(tl.cdiv(M, BM) - first, GROUP)
        rm = (first + pid % width % size) * BM + tl.arange(0, BM)
        rn = (pid % width // size) * BN + tl.arange(0, BN)
        rk = tl.arange(0, BK)
        ap = A + (rm % M)[:, None] * sam + rk[None, :] * sak
        bp = B + rk[:, None] * sbk + (rn % N)[None, :] * sbn
        acc = tl.zeros((BM, BN), dtype=tl.float32)
        for k in range(tl.cdiv(K, BK)):
            a = tl.load(ap, mask=rk[None, :] < K - k * BK, other=0.0)
            b = tl.load(bp, mask=rk[:, None] < K - k * BK, other=0.0)
            acc = tl.dot(a, b, acc)
            ap += BK * sak
            bp += BK * N
        tl.store(C + rm[:, None] * scm + rn[None, :] * scn, acc, mask=(rm[:, None] < M) & (rn[None, :] < N))

    def matmul(a, b):
        (M, K), (_, N) = a.shape, b.shape
        c = a.new_empty((M, N))
        grid = lambda m: (triton.cdiv(M, m["BM"]) * triton.cdiv(N, m["BN"]),)
        matmul_kernel[grid](a, b, c, M, N, K, *a.stride(), *b.stride(), *c.stride(), BM=64, BN=64, BK=32, GROUP=2)
        return c
- label: wrong
  note: "Masks K on a alone, trusting its zeros to cancel b's rows, which are read out of bounds."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def mm(a_ptr, b_ptr, c_ptr, M, N, K, sam, sak, sbk, sbn, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
        rm = tl.program_id(0) * BM + tl.arange(0, BM)
        rn = tl.program_id(1) * BN + tl.arange(0, BN)
        acc = tl.zeros((BM, BN), dtype=tl.float32)
        for k0 in range(0, K, BK):
            rk = k0 + tl.arange(0, BK)
            a = tl.load(a_ptr + rm[:, None] * sam + rk[None, :] * sak, mask=(rm[:, None] < M) & (rk[None, :] < K), other=0.0)
            b = tl.load(b_ptr + rk[:, None] * sbk + rn[None, :] * sbn, mask=rn[None, :] < N, other=0.0)
            acc += tl.dot(a, b, input_precision="ieee")
        tl.store(c_ptr + rm[:, None] * N + rn[None, :], acc, mask=(rm[:, None] < M) & (rn[None, :] < N))

    def matmul(a, b):
        M, K = a.shape
        N = b.shape[1]
        c = torch.empty((M, N), dtype=torch.float32, device=a.device)
        mm[(triton.cdiv(M, 32), triton.cdiv(N, 32))](a, b, c, M, N, K, *a.stride(), *b.stride(), BM=32, BN=32, BK=32)
        return c
- label: wrong
  note: "Rounds the tiles to float16 before tl.dot."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def mm(a_ptr, b_ptr, c_ptr, M, N, K, sam, sak, sbk, sbn, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
        rm = tl.program_id(0) * BM + tl.arange(0, BM)
        rn = tl.program_id(1) * BN + tl.arange(0, BN)
        acc = tl.zeros((BM, BN), dtype=tl.float32)
        for k0 in range(0, K, BK):
            rk = k0 + tl.arange(0, BK)
            a = tl.load(a_ptr + rm[:, None] * sam + rk[None, :] * sak, mask=(rm[:, None] < M) & (rk[None, :] < K), other=0.0)
            b = tl.load(b_ptr + rk[:, None] * sbk + rn[None, :] * sbn, mask=(rk[:, None] < K) & (rn[None, :] < N), other=0.0)
            acc += tl.dot(a.to(tl.float16), b.to(tl.float16))
        tl.store(c_ptr + rm[:, None] * N + rn[None, :], acc, mask=(rm[:, None] < M) & (rn[None, :] < N))

    def matmul(a, b):
        M, K = a.shape
        N = b.shape[1]
        c = torch.empty((M, N), dtype=torch.float32, device=a.device)
        mm[(triton.cdiv(M, 32), triton.cdiv(N, 32))](a, b, c, M, N, K, *a.stride(), *b.stride(), BM=32, BN=32, BK=32)
        return c
- label: wrong
  note: "torch does the product, and a kernel only copies it into the result."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def epilogue(src, dst, n, BLOCK: tl.constexpr):
        i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        tl.store(dst + i, tl.load(src + i, mask=i < n).to(tl.float32), mask=i < n)

    def matmul(a, b):
        acc = torch.einsum("mk,kn->mn", a, b).contiguous()
        c = torch.empty_like(acc)
        epilogue[(triton.cdiv(c.numel(), 1024),)](acc, c, c.numel(), BLOCK=1024)
        return c
