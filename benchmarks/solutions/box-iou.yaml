- label: right
  note: "Broadcasts the corners and clamps the sides."
  code: |
    import torch

    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2]).prod(1)
        area_b = (b[:, 2:] - b[:, :2]).prod(1)
        return inter / (area_a[:, None] + area_b - inter)
- label: right
  note: "Unpacks the four coordinates by iterating over the transpose, in float64, with checks."
  code: |
    import torch

    def box_iou(a, b):
        assert a.dim() == 2 and b.shape[1] == 4
        if not bool((a[:, 2:] > a[:, :2]).all()):
            raise ValueError("degenerate box")
        ax1, ay1, ax2, ay2 = (c.unsqueeze(1) for c in a.double().t())
        bx1, by1, bx2, by2 = b.double().t()
        w = torch.relu(torch.min(ax2, bx2) - torch.max(ax1, bx1))
        h = torch.relu(torch.min(ay2, by2) - torch.max(ay1, by1))
        return (w * h / ((ax2 - ax1) * (ay2 - ay1) + (bx2 - bx1) * (by2 - by1) - w * h)).float()
- label: right
  note: "Loops over the two axes, working in place."
  code: |
    import torch

    def box_iou(a, b):
        inter = a.new_ones(len(a), len(b))
        sa, sb = a.new_ones(len(a)), b.new_ones(len(b))
        for d in range(2):
            side = torch.minimum(a[:, d + 2, None], b[:, d + 2])
            side -= torch.maximum(a[:, d, None], b[:, d])
            inter *= side.clamp_(min=0)
            sa *= a[:, d + 2] - a[:, d]
            sb *= b[:, d + 2] - b[:, d]
        return inter.div_(sa.view(-1, 1) + sb - inter)
- label: right
  note: "A one-pair helper under two vmaps."
  code: |
    import torch

    def _pair(p, q):
        wh = (torch.minimum(p[2:], q[2:]) - torch.maximum(p[:2], q[:2])).clamp(min=0)
        inter = wh[0] * wh[1]
        return inter / ((p[2] - p[0]) * (p[3] - p[1]) + (q[2] - q[0]) * (q[3] - q[1]) - inter)

    def box_iou(a, b):
        return torch.vmap(torch.vmap(_pair, in_dims=(None, 0)), in_dims=(0, None))(a, b)
- label: right
  note: "Blocks of 16 boxes, each clipped to every box of b."
  code: |
    import torch

    def area(t):
        return (t[..., 2] - t[..., 0]) * (t[..., 3] - t[..., 1])

    def box_iou(a, b):
        lo, hi = b[:, [0, 1, 0, 1]], b[:, [2, 3, 2, 3]]
        parts = []
        for block in a.split(16):
            inter = area(torch.clamp(block[:, None, :], min=lo, max=hi))
            parts.append(inter / (area(block)[:, None] + area(b) - inter))
        return torch.cat(parts)
- label: slow
  note: "Loops over the boxes of b."
  loses: [no loops]
  code: |
    import torch

    def box_iou(a, b):
        out = torch.empty(len(a), len(b))
        sa = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        for j, q in enumerate(b):
            inter = (torch.min(a[:, 2:], q[2:]) - torch.max(a[:, :2], q[:2])).clamp(min=0).prod(1)
            out[:, j] = inter / (sa + (q[2] - q[0]) * (q[3] - q[1]) - inter)
        return out
- label: slow
  note: "Broadcasts the intersections, but maps a helper over the boxes for their areas."
  loses: [no loops]
  code: |
    import torch

    def area(box):
        return (box[2] - box[0]) * (box[3] - box[1])

    def box_iou(a, b):
        sa = torch.stack(list(map(area, a)))
        sb = torch.stack(list(map(area, b)))
        inter = (torch.min(a[:, None, 2:], b[:, 2:]) - torch.max(a[:, None, :2], b[:, :2])).clamp(min=0).prod(2)
        return inter / (sa[:, None] + sb - inter)
- label: slow
  note: "Hides a loop over a in apply_along_axis."
  loses: [no loops]
  code: |
    import torch
    import numpy as np

    def box_iou(a, b):
        q = b.numpy()
        sb = (q[:, 2:] - q[:, :2]).prod(1)
        def row(p):
            inter = np.clip(np.minimum(p[2:], q[:, 2:]) - np.maximum(p[:2], q[:, :2]), 0, None).prod(1)
            return inter / ((p[2:] - p[:2]).prod() + sb - inter)
        return torch.from_numpy(np.apply_along_axis(row, 1, a.numpy())).float()
- label: wrong
  note: "Clamps the product, not the sides, so boxes apart on both axes overlap."
  code: |
    import torch

    def box_iou(a, b):
        inter = (torch.min(a[:, None, 2:], b[:, 2:]) - torch.max(a[:, None, :2], b[:, :2])).prod(2).clamp(min=0)
        return inter / ((a[:, 2:] - a[:, :2]).prod(1)[:, None] + (b[:, 2:] - b[:, :2]).prod(1) - inter)
- label: wrong
  note: "Adds 1e-4 to the union, which spoils small boxes."
  code: |
    import torch

    def box_iou(a, b):
        inter = (torch.min(a[:, None, 2:], b[:, 2:]) - torch.max(a[:, None, :2], b[:, :2])).clamp(min=0).prod(2)
        return inter / ((a[:, 2:] - a[:, :2]).prod(1)[:, None] + (b[:, 2:] - b[:, :2]).prod(1) - inter + 1e-4)
- label: wrong
  note: "Overlap from centres and half-widths, wrong when one interval holds the other."
  code: |
    import torch

    def box_iou(a, b):
        ca, cb = (a[:, :2] + a[:, 2:]) / 2, (b[:, :2] + b[:, 2:]) / 2
        wa, wb = a[:, 2:] - a[:, :2], b[:, 2:] - b[:, :2]
        inter = ((wa[:, None] + wb) / 2 - (ca[:, None] - cb).abs()).clamp(min=0).prod(2)
        return inter / (wa.prod(1)[:, None] + wb.prod(1) - inter)
- label: wrong
  note: "A bare squeeze drops an axis when N or M is 1."
  code: |
    import torch

    def box_iou(a, b):
        p, q = a[:, None], b[None]
        inter = (torch.min(p[..., 2:], q[..., 2:]) - torch.max(p[..., :2], q[..., :2])).clamp(min=0).prod(2, keepdim=True)
        sa = (p[..., 2:] - p[..., :2]).prod(2, keepdim=True)
        sb = (q[..., 2:] - q[..., :2]).prod(2, keepdim=True)
        return (inter / (sa + sb - inter)).squeeze()
- label: right
  note: "Broadcast the corners and clamp the sides."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        return inter / (area_a[:, None] + area_b - inter)

- label: right
  note: "A function for one pair, under two vmaps."
  code: |
    import torch


    def box_iou(a, b):
        def one(p, q):
            w = torch.relu(torch.minimum(p[2], q[2]) - torch.maximum(p[0], q[0]))
            h = torch.relu(torch.minimum(p[3], q[3]) - torch.maximum(p[1], q[1]))
            total = (p[2] - p[0]) * (p[3] - p[1]) + (q[2] - q[0]) * (q[3] - q[1])
            return w * h / (total - w * h)
        return torch.vmap(torch.vmap(one, in_dims=(None, 0)), in_dims=(0, None))(a, b)

- label: right
  note: "Nested 24 by 24 tiles: 72 passes at most, under the 90 allowed."
  code: |
    import torch


    def box_iou(a, b):
        tile = 24
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        out = a.new_empty(len(a), len(b))
        for i in range(0, len(a), tile):
            for j in range(0, len(b), tile):
                p, q = a[i:i + tile, None], b[None, j:j + tile]
                wh = (torch.min(p[..., 2:], q[..., 2:]) - torch.max(p[..., :2], q[..., :2])).clamp(min=0)
                inter = wh[..., 0] * wh[..., 1]
                out[i:i + tile, j:j + tile] = inter / (area_a[i:i + tile, None] + area_b[j:j + tile] - inter)
        return out

- label: right
  note: "Loop over the two axes; overlap is both lengths less their hull, in double."
  code: |
    import torch


    def box_iou(a, b):
        a, b = a.double(), b.double()
        inter, area_a, area_b = 1.0, 1.0, 1.0
        for d in range(2):
            a0, a1, b0, b1 = a[:, d, None], a[:, d + 2, None], b[:, d], b[:, d + 2]
            hull = torch.where(a1 > b1, a1, b1) - torch.where(a0 < b0, a0, b0)
            inter = inter * torch.relu((a1 - a0) + (b1 - b0) - hull)
            area_a = area_a * (a1 - a0)
            area_b = area_b * (b1 - b0)
        return (inter / (area_a + area_b - inter)).float()

- label: right
  note: "Find the overlapping pairs with nonzero, and compute only those."
  code: |
    import torch


    def box_iou(a, b):
        hit = ((a[:, None, :2] < b[:, 2:]) & (b[:, :2] < a[:, None, 2:])).all(-1)
        i, j = hit.nonzero(as_tuple=True)
        p, q = a[i], b[j]
        inter = (torch.min(p[:, 2:], q[:, 2:]) - torch.max(p[:, :2], q[:, :2])).prod(1)
        union = (p[:, 2:] - p[:, :2]).prod(1) + (q[:, 2:] - q[:, :2]).prod(1) - inter
        out = torch.zeros(len(a), len(b))
        out[i, j] = inter / union
        return out

- label: slow
  loses: [no loops]
  note: "One box of a at a time."
  code: |
    import torch


    def box_iou(a, b):
        area_b = (b[:, 2:] - b[:, :2]).prod(1)
        rows = []
        for p in a:
            inter = (torch.min(p[2:], b[:, 2:]) - torch.max(p[:2], b[:, :2])).clamp(min=0).prod(1)
            rows.append(inter / ((p[2:] - p[:2]).prod() + area_b - inter))
        return torch.stack(rows)

- label: slow
  loses: [no loops]
  note: "Broadcast intersections, but the areas of b come from a comprehension over tolist."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2:] - a[:, :2]).prod(1)
        area_b = torch.tensor([(x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in b.tolist()])
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        return inter / (area_a[:, None] + area_b - inter)

- label: slow
  loses: [no loops]
  note: "Nested 16 by 16 tiles: the passes multiply, from 9 to 156."
  code: |
    import torch


    def box_iou(a, b):
        tile = 16
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        out = a.new_empty(len(a), len(b))
        for i in range(0, len(a), tile):
            for j in range(0, len(b), tile):
                p, q = a[i:i + tile, None], b[None, j:j + tile]
                wh = (torch.min(p[..., 2:], q[..., 2:]) - torch.max(p[..., :2], q[..., :2])).clamp(min=0)
                inter = wh[..., 0] * wh[..., 1]
                out[i:i + tile, j:j + tile] = inter / (area_a[i:i + tile, None] + area_b[j:j + tile] - inter)
        return out

- label: wrong
  note: "The union counts the shared area twice."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        return inter / (area_a[:, None] + area_b)

- label: wrong
  note: "Clamps the product, so boxes apart on both axes seem to overlap."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).prod(-1).clamp(min=0)
        return inter / (area_a[:, None] + area_b - inter)

- label: wrong
  note: "A bare squeeze drops an axis when N or M is 1."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        x1, y1, x2, y2 = a[:, None].split(1, dim=-1)
        u1, v1, u2, v2 = b[None].split(1, dim=-1)
        w = (torch.min(x2, u2) - torch.max(x1, u1)).clamp(min=0)
        h = (torch.min(y2, v2) - torch.max(y1, v1)).clamp(min=0)
        inter = w * h
        return (inter / (area_a[:, None, None] + area_b[None, :, None] - inter)).squeeze()

- label: wrong
  note: "An epsilon of 1e-4 in the union distorts small boxes."
  code: |
    import torch


    def box_iou(a, b):
        area_a = (a[:, 2] - a[:, 0]) * (a[:, 3] - a[:, 1])
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        return inter / (area_a[:, None] + area_b - inter + 1e-4)
