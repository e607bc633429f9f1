- label: wrong
  note: "Takes two lists that agree to 1% for the same list and sets the diagonal to 1; small boxes far from the origin may not even overlap."
  witness: |
    box_iou(torch.tensor([[15.0, 15.0, 15.1, 15.1]]), torch.tensor([[15.05, 15.05, 15.15, 15.15]]))
  code: |
    import torch

    def box_iou(a, b):
        low = torch.maximum(a[:, None, :2], b[None, :, :2])
        high = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        shared = (high - low).clamp(min=0).prod(-1)
        area_a, area_b = (a[:, 2:] - a[:, :2]).prod(-1), (b[:, 2:] - b[:, :2]).prod(-1)
        iou = shared / (area_a[:, None] + area_b[None] - shared)
        if a.shape == b.shape and torch.allclose(a, b, rtol=1e-2):
            iou.fill_diagonal_(1.0)  # a box with itself
        return iou
