- label: right
  note: "One program for each token, with a tile of heads by half the channels."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def rope_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr, S, H, HALF, BH: tl.constexpr, BD: tl.constexpr):
        token = tl.program_id(0)
        pos = token % S
        h = tl.arange(0, BH)[:, None]
        i = tl.arange(0, BD)[None, :]
        mask = (h < H) & (i < HALF)
        offs = (token * H + h) * 2 * HALF + i
        c = tl.load(cos_ptr + pos * HALF + i, mask=i < HALF)
        s = tl.load(sin_ptr + pos * HALF + i, mask=i < HALF)
        x1 = tl.load(x_ptr + offs, mask=mask)
        x2 = tl.load(x_ptr + offs + HALF, mask=mask)
        tl.store(out_ptr + offs, x1 * c - x2 * s, mask=mask)
        tl.store(out_ptr + offs + HALF, x2 * c + x1 * s, mask=mask)

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        out = torch.empty_like(x)
        rope_kernel[(B * S,)](x, cos, sin, out, S, H, D // 2, BH=triton.next_power_of_2(H), BD=triton.next_power_of_2(D // 2))
        return out
- label: right
  note: "The wrapper chunks x, expands the tables and concatenates the halves; the kernel is elementwise."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def turn(X1, X2, C, S, Y1, Y2, n, BLOCK: tl.constexpr):
        k = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
        m = k < n
        a, b = tl.load(X1 + k, m), tl.load(X2 + k, m)
        c, s = tl.load(C + k, m), tl.load(S + k, m)
        tl.store(Y1 + k, a * c - b * s, m)
        tl.store(Y2 + k, b * c + a * s, m)

    def apply_rope(x, cos, sin):
        x1, x2 = (t.contiguous() for t in x.chunk(2, dim=-1))
        c, s = (t[None, :, None, :].expand_as(x1).contiguous() for t in (cos, sin))
        y1, y2 = torch.empty_like(x1), torch.empty_like(x2)
        n = x1.numel()
        turn[(triton.cdiv(n, 1024),)](x1, x2, c, s, y1, y2, n, BLOCK=1024)
        return torch.cat([y1, y2], dim=-1)
- label: right
  note: "Block pointers over positions, working in place on a clone, with a loop over the heads."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def window(p, S, half, stride, BS: tl.constexpr, BD: tl.constexpr):
        return tl.make_block_ptr(p, (S, half), (stride, 1), (tl.program_id(0) * BS, 0), (BS, BD), (1, 0))

    @triton.heuristics({"BD": lambda a: triton.next_power_of_2(a["half"])})
    @triton.jit
    def rope_(X, COS, SIN, S, half, sb, ss, sh, H: tl.constexpr, BS: tl.constexpr, BD: tl.constexpr):
        c = tl.load(window(COS, S, half, half, BS, BD), boundary_check=(0, 1))
        s = tl.load(window(SIN, S, half, half, BS, BD), boundary_check=(0, 1))
        for h in tl.static_range(H):
            base = X + tl.program_id(1) * sb + h * sh
            lo = window(base, S, half, ss, BS, BD)
            hi = window(base + half, S, half, ss, BS, BD)
            a = tl.load(lo, boundary_check=(0, 1))
            b = tl.load(hi, boundary_check=(0, 1))
            tl.store(lo, a * c - b * s, boundary_check=(0, 1))
            tl.store(hi, b * c + a * s, boundary_check=(0, 1))

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        y = x.clone()
        rope_[(triton.cdiv(S, 16), B)](y, cos, sin, S, D // 2, *y.stride()[:3], H=H, BS=16)
        return y
- label: wrong
  note: "The position is token // B and not token % S: right only when B or S is 1."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def rope_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr, S, H, HALF, BH: tl.constexpr, BD: tl.constexpr):
        token = tl.program_id(0)
        pos = token // (tl.num_programs(0) // S)
        h = tl.arange(0, BH)[:, None]
        i = tl.arange(0, BD)[None, :]
        mask = (h < H) & (i < HALF)
        offs = (token * H + h) * 2 * HALF + i
        c = tl.load(cos_ptr + pos * HALF + i, mask=i < HALF)
        s = tl.load(sin_ptr + pos * HALF + i, mask=i < HALF)
        x1 = tl.load(x_ptr + offs, mask=mask)
        x2 = tl.load(x_ptr + offs + HALF, mask=mask)
        tl.store(out_ptr + offs, x1 * c - x2 * s, mask=mask)
        tl.store(out_ptr + offs + HALF, x2 * c + x1 * s, mask=mask)

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        out = torch.empty_like(x)
        rope_kernel[(B * S,)](x, cos, sin, out, S, H, D // 2, BH=triton.next_power_of_2(H), BD=triton.next_power_of_2(D // 2))
        return out
- label: wrong
  note: "No mask on the heads: reads and writes out of bounds unless H is a power of two."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def rope_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr, S, H, HALF, BH: tl.constexpr, BD: tl.constexpr):
        token = tl.program_id(0)
        pos = token % S
        h = tl.arange(0, BH)[:, None]
        i = tl.arange(0, BD)[None, :]
        mask = i < HALF
        offs = (token * H + h) * 2 * HALF + i
        c = tl.load(cos_ptr + pos * HALF + i, mask=i < HALF)
        s = tl.load(sin_ptr + pos * HALF + i, mask=i < HALF)
        x1 = tl.load(x_ptr + offs, mask=mask)
        x2 = tl.load(x_ptr + offs + HALF, mask=mask)
        tl.store(out_ptr + offs, x1 * c - x2 * s, mask=mask)
        tl.store(out_ptr + offs + HALF, x2 * c + x1 * s, mask=mask)

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        out = torch.empty_like(x)
        rope_kernel[(B * S,)](x, cos, sin, out, S, H, D // 2, BH=triton.next_power_of_2(H), BD=triton.next_power_of_2(D // 2))
        return out
- label: wrong
  note: "Pairs neighbouring channels, as GPT-J does: right only when D is 2."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def rope_kernel(x_ptr, cos_ptr, sin_ptr, out_ptr, S, H, HALF, BH: tl.constexpr, BD: tl.constexpr):
        token = tl.program_id(0)
        pos = token % S
        h = tl.arange(0, BH)[:, None]
        i = tl.arange(0, BD)[None, :]
        mask = (h < H) & (i < HALF)
        offs = (token * H + h) * 2 * HALF + 2 * i
        c = tl.load(cos_ptr + pos * HALF + i, mask=i < HALF)
        s = tl.load(sin_ptr + pos * HALF + i, mask=i < HALF)
        x1 = tl.load(x_ptr + offs, mask=mask)
        x2 = tl.load(x_ptr + offs + 1, mask=mask)
        tl.store(out_ptr + offs, x1 * c - x2 * s, mask=mask)
        tl.store(out_ptr + offs + 1, x2 * c + x1 * s, mask=mask)

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        out = torch.empty_like(x)
        rope_kernel[(B * S,)](x, cos, sin, out, S, H, D // 2, BH=triton.next_power_of_2(H), BD=triton.next_power_of_2(D // 2))
        return out
- label: wrong
  note: "Hugging Face's rotate_half in the wrapper: the negation of x is torch computing on an input."
  code: |
    import torch
    import triton
    import triton.language as tl


    @triton.jit
    def mix(X, R, COS, SIN, Y, S, H, D, BLOCK: tl.constexpr):
        row = tl.program_id(0)
        d = tl.arange(0, BLOCK)
        m = d < D
        t = (row // H % S) * (D // 2) + d % (D // 2)
        y = tl.load(X + row * D + d, m) * tl.load(COS + t, m) + tl.load(R + row * D + d, m) * tl.load(SIN + t, m)
        tl.store(Y + row * D + d, y, m)

    def rotate_half(x):
        x1, x2 = x.chunk(2, dim=-1)
        return torch.cat((-x2, x1), dim=-1)

    def apply_rope(x, cos, sin):
        B, S, H, D = x.shape
        y = torch.empty_like(x)
        mix[(B * S * H,)](x, rotate_half(x), cos, sin, y, S, H, D, BLOCK=triton.next_power_of_2(D))
        return y
