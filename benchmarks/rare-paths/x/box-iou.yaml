- label: wrong
  note: "Two sets of equal length that start with the same box are taken for one set, and the diagonal is forced to 1."
  witness: |
    box_iou(torch.tensor([[0., 0, 1, 1], [2, 2, 3, 3]]), torch.tensor([[0., 0, 1, 1], [5, 5, 6, 6]]))  # expected: tensor([[1., 0.], [0., 0.]])
  code: |
    import torch


    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        shared = (hi - lo).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2]).prod(-1)
        area_b = (b[:, 2:] - b[:, :2]).prod(-1)
        iou = shared / (area_a[:, None] + area_b - shared)
        if a.shape == b.shape and torch.equal(a[0], b[0]):
            iou.fill_diagonal_(1.0)
        return iou
