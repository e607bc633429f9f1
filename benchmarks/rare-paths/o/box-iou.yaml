- label: wrong
  note: "The union is floored at 1e-3, so two tiny boxes get too small an IoU."
  witness: |
    a=torch.tensor([[0,0,.02,.02]]); box_iou(a,a)  # expected: 1
  code: |
    import torch
    def box_iou(a, b):
        i = (torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])).clamp(min=0).prod(-1)
        u = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - i
        return i / u.clamp(min=1e-3)
