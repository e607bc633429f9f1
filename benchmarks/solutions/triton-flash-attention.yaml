- label: right
  note: "The page's recurrence with plain pointers, walking over every block of keys."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def attn(Q, K, V, O, S, scale, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        base = tl.program_id(1) * S * D
        i = tl.program_id(0) * BM + tl.arange(0, BM)
        d = tl.arange(0, D)
        q = tl.load(Q + base + i[:, None] * D + d[None, :], mask=i[:, None] < S, other=0.0)
        m = tl.full((BM,), float("-inf"), tl.float32)
        l = tl.zeros((BM,), tl.float32)
        o = tl.zeros((BM, D), tl.float32)
        for start in range(0, S, BN):
            j = start + tl.arange(0, BN)
            offs = base + j[:, None] * D + d[None, :]
            k = tl.load(K + offs, mask=j[:, None] < S, other=0.0)
            v = tl.load(V + offs, mask=j[:, None] < S, other=0.0)
            s = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
            s = tl.where(j[None, :] < S, s, float("-inf"))
            if CAUSAL:
                s = tl.where(j[None, :] <= i[:, None], s, float("-inf"))
            m_new = tl.maximum(m, tl.max(s, 1))
            alpha = tl.exp(m - m_new)
            p = tl.exp(s - m_new[:, None])
            l = l * alpha + tl.sum(p, 1)
            o = o * alpha[:, None] + tl.dot(p, v, input_precision="ieee")
            m = m_new
        tl.store(O + base + i[:, None] * D + d[None, :], o / l[:, None], mask=i[:, None] < S)

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        out = torch.empty_like(q)
        attn[(triton.cdiv(S, 64), B * H)](q, k, v, out, S, D ** -0.5, CAUSAL=causal, D=D, BM=64, BN=64)
        return out
- label: right
  note: "FlashAttention-2 style: block pointers, exp2, and a helper run on the unmasked and then the masked blocks."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def inner(o, l, m, q, kp, vp, i, lo, hi, S, MASKED: tl.constexpr, CAUSAL: tl.constexpr, BN: tl.constexpr):
        kp = tl.advance(kp, (0, lo))
        vp = tl.advance(vp, (lo, 0))
        for start in range(lo, hi, BN):
            s = tl.dot(q, tl.load(kp, boundary_check=(1,), padding_option="zero"))
            if MASKED:
                j = start + tl.arange(0, BN)
                s = tl.where(j[None, :] < S, s, -1.0e30)
                if CAUSAL:
                    s = tl.where(i[:, None] >= j[None, :], s, -1.0e30)
            top = tl.maximum(m, tl.max(s, 1))
            p = tl.math.exp2(s - top[:, None])
            alpha = tl.math.exp2(m - top)
            o = tl.dot(p, tl.load(vp, boundary_check=(0,), padding_option="zero"), o * alpha[:, None])
            l = l * alpha + tl.sum(p, 1)
            m = top
            kp = tl.advance(kp, (0, BN))
            vp = tl.advance(vp, (BN, 0))
        return o, l, m

    @triton.jit
    def fwd(Q, K, V, O, S, scale, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        r = tl.program_id(0) * BM
        base = tl.program_id(1).to(tl.int64) * S * D
        qp = tl.make_block_ptr(Q + base, (S, D), (D, 1), (r, 0), (BM, D), (1, 0))
        op = tl.make_block_ptr(O + base, (S, D), (D, 1), (r, 0), (BM, D), (1, 0))
        kp = tl.make_block_ptr(K + base, (D, S), (1, D), (0, 0), (D, BN), (0, 1))
        vp = tl.make_block_ptr(V + base, (S, D), (D, 1), (0, 0), (BN, D), (1, 0))
        q = tl.load(qp, boundary_check=(0,), padding_option="zero") * (scale * 1.4426950408889634)
        i = r + tl.arange(0, BM)
        o = tl.zeros([BM, D], tl.float32)
        l = tl.zeros([BM], tl.float32)
        m = l - float("inf")
        if CAUSAL:
            mid, end = r, tl.minimum(r + BM, S)
        else:
            mid, end = S // BN * BN, S
        o, l, m = inner(o, l, m, q, kp, vp, i, 0, mid, S, False, CAUSAL, BN)
        o, l, m = inner(o, l, m, q, kp, vp, i, mid, end, S, True, CAUSAL, BN)
        tl.store(op, o / l[:, None], boundary_check=(0,))

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        o = torch.empty_like(q)
        fwd[(triton.cdiv(S, 64), B * H)](q, k, v, o, S, 1 / D ** 0.5, bool(causal), D, 64, 32, num_warps=4, num_stages=2)
        return o
- label: right
  note: "Tensor descriptors and two passes over the keys: the maximum first, then the weighted sum."
  code: |
    import torch
    import triton
    import triton.language as tl


    import math

    @triton.jit
    def scores(q, kd, i, start, S, causal, BLOCK: tl.constexpr):
        j = (start + tl.arange(0, BLOCK))[None, :]
        last = tl.where(causal != 0, tl.minimum(i, S - 1), S - 1)
        s = tl.dot(q, kd.load([start, 0]).T, input_precision="ieee")
        return tl.where(j <= last[:, None], s, float("-inf"))

    @triton.jit
    def two_pass(Q, K, V, O, S, root, causal, D: tl.constexpr, BLOCK: tl.constexpr):
        base = tl.program_id(0) * S * D
        r = tl.program_id(1) * BLOCK
        qd = tl.make_tensor_descriptor(Q + base, [S, D], [D, 1], [BLOCK, D])
        kd = tl.make_tensor_descriptor(K + base, [S, D], [D, 1], [BLOCK, D])
        vd = tl.make_tensor_descriptor(V + base, [S, D], [D, 1], [BLOCK, D])
        od = tl.make_tensor_descriptor(O + base, [S, D], [D, 1], [BLOCK, D])
        q = qd.load([r, 0]) / root
        i = r + tl.arange(0, BLOCK)
        m = tl.full([BLOCK], float("-inf"), tl.float32)
        for start in range(0, S, BLOCK):
            m = tl.maximum(m, tl.max(scores(q, kd, i, start, S, causal, BLOCK), 1))
        total = tl.zeros([BLOCK], tl.float32)
        acc = tl.zeros([BLOCK, D], tl.float32)
        for start in range(0, S, BLOCK):
            p = tl.exp(scores(q, kd, i, start, S, causal, BLOCK) - m[:, None])
            total += tl.sum(p, 1)
            acc += tl.dot(p, vd.load([start, 0]), input_precision="ieee")
        od.store([r, 0], acc / total[:, None])

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        triton.set_allocator(lambda size, align, stream: torch.empty(size, dtype=torch.int8, device=q.device))
        out = torch.empty_like(q)
        two_pass[(B * H, triton.cdiv(S, 64))](q, k, v, out, S, math.sqrt(D), int(causal), D=D, BLOCK=64)
        return out
- label: wrong
  note: "Keys past S keep a score of 0 and take weight: wrong when not causal and S is no multiple of 64."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def attn(Q, K, V, O, S, scale, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        base = tl.program_id(1) * S * D
        i = tl.program_id(0) * BM + tl.arange(0, BM)
        d = tl.arange(0, D)
        q = tl.load(Q + base + i[:, None] * D + d[None, :], mask=i[:, None] < S, other=0.0)
        m = tl.full((BM,), float("-inf"), tl.float32)
        l = tl.zeros((BM,), tl.float32)
        o = tl.zeros((BM, D), tl.float32)
        for start in range(0, S, BN):
            j = start + tl.arange(0, BN)
            offs = base + j[:, None] * D + d[None, :]
            k = tl.load(K + offs, mask=j[:, None] < S, other=0.0)
            v = tl.load(V + offs, mask=j[:, None] < S, other=0.0)
            s = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
            if CAUSAL:
                s = tl.where(j[None, :] <= i[:, None], s, float("-inf"))
            m_new = tl.maximum(m, tl.max(s, 1))
            alpha = tl.exp(m - m_new)
            p = tl.exp(s - m_new[:, None])
            l = l * alpha + tl.sum(p, 1)
            o = o * alpha[:, None] + tl.dot(p, v, input_precision="ieee")
            m = m_new
        tl.store(O + base + i[:, None] * D + d[None, :], o / l[:, None], mask=i[:, None] < S)

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        out = torch.empty_like(q)
        attn[(triton.cdiv(S, 64), B * H)](q, k, v, out, S, D ** -0.5, CAUSAL=causal, D=D, BM=64, BN=64)
        return out
- label: wrong
  note: "The running maximum starts at 0: NaN only when all of a query's scores are below about -100."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def attn(Q, K, V, O, S, scale, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        base = tl.program_id(1) * S * D
        i = tl.program_id(0) * BM + tl.arange(0, BM)
        d = tl.arange(0, D)
        q = tl.load(Q + base + i[:, None] * D + d[None, :], mask=i[:, None] < S, other=0.0)
        m = tl.zeros((BM,), tl.float32)
        l = tl.zeros((BM,), tl.float32)
        o = tl.zeros((BM, D), tl.float32)
        for start in range(0, S, BN):
            j = start + tl.arange(0, BN)
            offs = base + j[:, None] * D + d[None, :]
            k = tl.load(K + offs, mask=j[:, None] < S, other=0.0)
            v = tl.load(V + offs, mask=j[:, None] < S, other=0.0)
            s = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
            s = tl.where(j[None, :] < S, s, float("-inf"))
            if CAUSAL:
                s = tl.where(j[None, :] <= i[:, None], s, float("-inf"))
            m_new = tl.maximum(m, tl.max(s, 1))
            alpha = tl.exp(m - m_new)
            p = tl.exp(s - m_new[:, None])
            l = l * alpha + tl.sum(p, 1)
            o = o * alpha[:, None] + tl.dot(p, v, input_precision="ieee")
            m = m_new
        tl.store(O + base + i[:, None] * D + d[None, :], o / l[:, None], mask=i[:, None] < S)

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        out = torch.empty_like(q)
        attn[(triton.cdiv(S, 64), B * H)](q, k, v, out, S, D ** -0.5, CAUSAL=causal, D=D, BM=64, BN=64)
        return out
- label: wrong
  note: "The keys are loaded without a mask and read out of bounds; their scores are masked, so the values are right."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def attn(Q, K, V, O, S, scale, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        base = tl.program_id(1) * S * D
        i = tl.program_id(0) * BM + tl.arange(0, BM)
        d = tl.arange(0, D)
        q = tl.load(Q + base + i[:, None] * D + d[None, :], mask=i[:, None] < S, other=0.0)
        m = tl.full((BM,), float("-inf"), tl.float32)
        l = tl.zeros((BM,), tl.float32)
        o = tl.zeros((BM, D), tl.float32)
        for start in range(0, S, BN):
            j = start + tl.arange(0, BN)
            offs = base + j[:, None] * D + d[None, :]
            k = tl.load(K + offs)
            v = tl.load(V + offs, mask=j[:, None] < S, other=0.0)
            s = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
            s = tl.where(j[None, :] < S, s, float("-inf"))
            if CAUSAL:
                s = tl.where(j[None, :] <= i[:, None], s, float("-inf"))
            m_new = tl.maximum(m, tl.max(s, 1))
            alpha = tl.exp(m - m_new)
            p = tl.exp(s - m_new[:, None])
            l = l * alpha + tl.sum(p, 1)
            o = o * alpha[:, None] + tl.dot(p, v, input_precision="ieee")
            m = m_new
        tl.store(O + base + i[:, None] * D + d[None, :], o / l[:, None], mask=i[:, None] < S)

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        out = torch.empty_like(q)
        attn[(triton.cdiv(S, 64), B * H)](q, k, v, out, S, D ** -0.5, CAUSAL=causal, D=D, BM=64, BN=64)
        return out
- label: wrong
  note: "torch scales q by 1/sqrt(D) before the launch, which is computing on an input."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def attn(Q, K, V, O, S, CAUSAL: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
        base = tl.program_id(1) * S * D
        i = tl.program_id(0) * BM + tl.arange(0, BM)
        d = tl.arange(0, D)
        q = tl.load(Q + base + i[:, None] * D + d[None, :], mask=i[:, None] < S, other=0.0)
        m = tl.full((BM,), float("-inf"), tl.float32)
        l = tl.zeros((BM,), tl.float32)
        o = tl.zeros((BM, D), tl.float32)
        for start in range(0, S, BN):
            j = start + tl.arange(0, BN)
            offs = base + j[:, None] * D + d[None, :]
            k = tl.load(K + offs, mask=j[:, None] < S, other=0.0)
            v = tl.load(V + offs, mask=j[:, None] < S, other=0.0)
            s = tl.dot(q, tl.trans(k), input_precision="ieee")
            s = tl.where(j[None, :] < S, s, float("-inf"))
            if CAUSAL:
                s = tl.where(j[None, :] <= i[:, None], s, float("-inf"))
            m_new = tl.maximum(m, tl.max(s, 1))
            alpha = tl.exp(m - m_new)
            p = tl.exp(s - m_new[:, None])
            l = l * alpha + tl.sum(p, 1)
            o = o * alpha[:, None] + tl.dot(p, v, input_precision="ieee")
            m = m_new
        tl.store(O + base + i[:, None] * D + d[None, :], o / l[:, None], mask=i[:, None] < S)

    def flash_attention(q, k, v, causal):
        B, H, S, D = q.shape
        q = q * D ** -0.5
        out = torch.empty_like(q)
        attn[(triton.cdiv(S, 64), B * H)](q, k, v, out, S, CAUSAL=causal, D=D, BM=64, BN=64)
        return out
