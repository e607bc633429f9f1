- label: wrong
  note: "A box whose coordinates sum to zero, such as one centred on the origin, is taken for padding."
  witness: |
    box_iou(torch.tensor([[-1., -1., 1., 1.]]), torch.tensor([[0., 0., 1., 1.]]))  # expected: tensor([[0.2500]])
  code: |
    import torch

    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        area_a, area_b = (a[:, 2:] - a[:, :2]).prod(1), (b[:, 2:] - b[:, :2]).prod(1)
        real = (a.sum(1) != 0)[:, None] & (b.sum(1) != 0)
        return inter / (area_a[:, None] + area_b - inter) * real
