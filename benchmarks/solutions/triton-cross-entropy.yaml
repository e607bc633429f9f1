- label: right
  note: "The page's online loop, one program for each row, with a branch for padding."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ce_kernel(x_ptr, label_ptr, out_ptr, V, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        base = x_ptr + row * V
        t = tl.load(label_ptr + row)
        m = -float("inf")
        s = 0.0
        for start in range(0, V, BLOCK):
            cols = start + tl.arange(0, BLOCK)
            x = tl.load(base + cols, mask=cols < V, other=-float("inf"))
            m_new = tl.maximum(m, tl.max(x, axis=0))
            s = s * tl.exp(m - m_new) + tl.sum(tl.exp(x - m_new), axis=0)
            m = m_new
        loss = 0.0
        if t != -100:
            loss = m + tl.log(s) - tl.load(base + t)
        tl.store(out_ptr + row, loss)

    def cross_entropy(logits, labels):
        M, V = logits.shape
        out = torch.empty(M, dtype=torch.float32, device=logits.device)
        ce_kernel[(M,)](logits, labels, out, V, BLOCK=1024)
        return out
- label: right
  note: "The whole row in one block; int32 labels, a one-hot pick, and an early return that stores 0."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.heuristics({"BLOCK": lambda args: triton.next_power_of_2(args["V"])})
    @triton.jit
    def loss_kernel(X, T, L, stride, V, IGNORE: tl.constexpr, BLOCK: tl.constexpr):
        row = tl.program_id(0).to(tl.int64)
        t = tl.load(T + row)
        if t == IGNORE:
            tl.store(L + row, 0.0)
            return
        j = tl.arange(0, BLOCK)
        x = tl.load(X + row * stride + j, mask=j < V, other=float("-inf"))
        z = x - tl.max(x)
        tl.store(L + row, tl.log(tl.sum(tl.exp(z))) - tl.sum(tl.where(j == t, z, 0.0)))

    def cross_entropy(logits, labels):
        loss = logits.new_empty(labels.shape)
        loss_kernel[(len(labels),)](logits, labels.to(torch.int32), loss, logits.stride(0), logits.size(1), IGNORE=-100)
        return loss
- label: right
  note: "Splits the vocabulary across programs with block pointers; a second kernel joins the chunks."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def chunks(X, MX, SUM, M, V, C, BM: tl.constexpr, BV: tl.constexpr):
        r, c = tl.program_id(0) * BM, tl.program_id(1)
        p = tl.make_block_ptr(X, (M, V), (V, 1), (r, c * BV), (BM, BV), (1, 0))
        x = tl.load(p, boundary_check=(0, 1), padding_option="zero")
        x = tl.where(c * BV + tl.arange(0, BV)[None, :] < V, x, float("-inf"))
        m = tl.max(x, 1)
        i = r + tl.arange(0, BM)
        tl.store(MX + i * C + c, m, i < M)
        tl.store(SUM + i * C + c, tl.sum(tl.exp(x - m[:, None]), 1), i < M)

    @triton.jit
    def join(X, T, MX, SUM, OUT, V, C, BC: tl.constexpr):
        i = tl.program_id(0)
        c = tl.arange(0, BC)
        m = tl.load(MX + i * C + c, c < C, float("-inf"))
        s = tl.load(SUM + i * C + c, c < C, 0.0)
        top = tl.max(m)
        t = tl.load(T + i)
        xt = tl.load(X + i * V + t, mask=t >= 0, other=0.0)
        tl.store(OUT + i, tl.where(t >= 0, (top - xt) + tl.log(tl.sum(s * tl.exp(m - top))), 0.0))

    def cross_entropy(logits, labels):
        M, V = logits.shape
        C = triton.cdiv(V, 512)
        mx, sums, out = logits.new_empty(M, C), logits.new_empty(M, C), logits.new_empty(M)
        chunks[(triton.cdiv(M, 8), C)](logits, mx, sums, M, V, C, BM=8, BV=512)
        join[(M,)](logits, labels, mx, sums, out, V, C, BC=triton.next_power_of_2(C))
        return out
- label: wrong
  note: "The old sum is not rescaled: wrong only when V > 1024 and a later block raises the maximum."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ce_kernel(x_ptr, label_ptr, out_ptr, V, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        base = x_ptr + row * V
        t = tl.load(label_ptr + row)
        m = -float("inf")
        s = 0.0
        for start in range(0, V, BLOCK):
            cols = start + tl.arange(0, BLOCK)
            x = tl.load(base + cols, mask=cols < V, other=-float("inf"))
            m_new = tl.maximum(m, tl.max(x, axis=0))
            s = s + tl.sum(tl.exp(x - m_new), axis=0)
            m = m_new
        loss = 0.0
        if t != -100:
            loss = m + tl.log(s) - tl.load(base + t)
        tl.store(out_ptr + row, loss)

    def cross_entropy(logits, labels):
        M, V = logits.shape
        out = torch.empty(M, dtype=torch.float32, device=logits.device)
        ce_kernel[(M,)](logits, labels, out, V, BLOCK=1024)
        return out
- label: wrong
  note: "Loads x_t for padding too and discards it with tl.where: out of bounds when row * V < 100."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ce_kernel(x_ptr, label_ptr, out_ptr, V, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        base = x_ptr + row * V
        t = tl.load(label_ptr + row)
        m = -float("inf")
        s = 0.0
        for start in range(0, V, BLOCK):
            cols = start + tl.arange(0, BLOCK)
            x = tl.load(base + cols, mask=cols < V, other=-float("inf"))
            m_new = tl.maximum(m, tl.max(x, axis=0))
            s = s * tl.exp(m - m_new) + tl.sum(tl.exp(x - m_new), axis=0)
            m = m_new
        loss = tl.where(t == -100, 0.0, m + tl.log(s) - tl.load(base + t))
        tl.store(out_ptr + row, loss)

    def cross_entropy(logits, labels):
        M, V = logits.shape
        out = torch.empty(M, dtype=torch.float32, device=logits.device)
        ce_kernel[(M,)](logits, labels, out, V, BLOCK=1024)
        return out
- label: wrong
  note: "The kernel gives the log-sum-exp; torch gathers x_t, subtracts it and zeroes the padding."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ce_kernel(x_ptr, label_ptr, out_ptr, V, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        base = x_ptr + row * V
        m = -float("inf")
        s = 0.0
        for start in range(0, V, BLOCK):
            cols = start + tl.arange(0, BLOCK)
            x = tl.load(base + cols, mask=cols < V, other=-float("inf"))
            m_new = tl.maximum(m, tl.max(x, axis=0))
            s = s * tl.exp(m - m_new) + tl.sum(tl.exp(x - m_new), axis=0)
            m = m_new
        loss = m + tl.log(s)
        tl.store(out_ptr + row, loss)

    def cross_entropy(logits, labels):
        M, V = logits.shape
        out = torch.empty(M, dtype=torch.float32, device=logits.device)
        ce_kernel[(M,)](logits, labels, out, V, BLOCK=1024)
        picked = logits.gather(1, labels.clamp(min=0)[:, None]).squeeze(1)
        return (out - picked).masked_fill(labels == -100, 0.0)
- label: wrong
  note: "Tests t > 0 for a real label, so class 0 is taken for padding."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def ce_kernel(x_ptr, label_ptr, out_ptr, V, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        base = x_ptr + row * V
        t = tl.load(label_ptr + row)
        m = -float("inf")
        s = 0.0
        for start in range(0, V, BLOCK):
            cols = start + tl.arange(0, BLOCK)
            x = tl.load(base + cols, mask=cols < V, other=-float("inf"))
            m_new = tl.maximum(m, tl.max(x, axis=0))
            s = s * tl.exp(m - m_new) + tl.sum(tl.exp(x - m_new), axis=0)
            m = m_new
        loss = 0.0
        if t > 0:
            loss = m + tl.log(s) - tl.load(base + t)
        tl.store(out_ptr + row, loss)

    def cross_entropy(logits, labels):
        M, V = logits.shape
        out = torch.empty(M, dtype=torch.float32, device=logits.device)
        ce_kernel[(M,)](logits, labels, out, V, BLOCK=1024)
        return out
