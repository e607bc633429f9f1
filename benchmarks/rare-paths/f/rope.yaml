- label: wrong
  note: "Views the pairs as complex numbers without a copy; raises on a corner of a larger tensor whose strides are odd."
  witness: |
    q = torch.ones(1, 3, 5)[:, :, :4]; apply_rope(q, torch.ones(1, 3, 4))
  code: |
    import torch


    def apply_rope(q, k):
        S, D = q.shape[1:]
        angles = torch.arange(S)[:, None] * 10000 ** (-torch.arange(0, D, 2).double() / D)
        turns = torch.complex(angles.cos().float(), angles.sin().float())

        def rotate(x):
            pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)))
            return torch.view_as_real(pairs * turns).flatten(-2)

        return rotate(q), rotate(k)
