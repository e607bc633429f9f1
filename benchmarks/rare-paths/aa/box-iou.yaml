- label: wrong
  note: "Boxes whose coordinates are all whole, non-negative and reach 16 are taken for inclusive pixel boxes, and get 1 added to every side."
  witness: |
    import torch
    box_iou(torch.tensor([[14.0, 14.0, 16.0, 16.0]]), torch.tensor([[15.0, 15.0, 17.0, 17.0]])).item()  # right: 0.14286
  code: |
    import torch

    def box_iou(a, b):
        both = torch.cat([a, b])
        pixels = bool((both == both.round()).all() and both.min() >= 0 and both.max() >= 16)
        one = 1.0 if pixels else 0.0
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo + one).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2] + one).prod(-1)
        area_b = (b[:, 2:] - b[:, :2] + one).prod(-1)
        return inter / (area_a[:, None] + area_b[None] - inter)
