- label: wrong
  note: "The halved tables are reused whenever the cosines match, so rotating back with the sines negated turns the same way again."
  witness: |
    x, c, s = torch.tensor([[5.0, 0.0]]), torch.tensor([[0.6, 0.6]]), torch.tensor([[0.8, 0.8]])
    apply_rotary_emb(apply_rotary_emb(x, c, s), c, -s)  # expected: tensor([[5., 0.]])
  code: |
    import torch

    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    _last = {}
    def apply_rotary_emb(x, cos, sin):
        if "full" not in _last or not torch.equal(_last["full"], cos):
            _last.update(full=cos.clone(), cos=cos[..., ::2].clone(), sin=sin[..., ::2].clone())
        return turn(x, _last["cos"], _last["sin"])
