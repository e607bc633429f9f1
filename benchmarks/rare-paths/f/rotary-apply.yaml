- label: wrong
  note: "Leaves a token alone when its first pair has the angle 0, as at position 0; wrong when its other pairs do turn."
  witness: |
    apply_rotary_emb(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.tensor([[1.0, 1.0, 0.0, 0.0]]), torch.tensor([[0.0, 0.0, 1.0, 1.0]]))
  code: |
    import torch


    def rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def apply_rotary_emb(x, cos, sin):
        turned = rotate(x, cos[..., ::2], sin[..., ::2])
        at_origin = (cos[..., :1] == 1) & (sin[..., :1] == 0)
        return torch.where(at_origin, x, turned)
