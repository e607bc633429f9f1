- label: right
  note: "Cached partner indices and signs, zero-sine shortcut, flip for one pair."
  code: |
    import torch

    _PARTNERS = {}

    def apply_rotary_emb(x, cos, sin):
        D = x.shape[-1]
        assert D % 2 == 0 and cos.shape == sin.shape and cos.shape[-2:] == x.shape[-2:]
        if cos.dim() > 2:
            cos, sin = cos[0, 0], sin[0, 0]
        if not sin.requires_grad and not sin.any():
            return x * cos
        key = (D, x.dtype, x.device)
        if key not in _PARTNERS:
            with torch.inference_mode(False):
                index = torch.arange(D, device=x.device)
                _PARTNERS[key] = (index ^ 1, (index % 2 * 2 - 1).to(x.dtype))
        partner, sign = _PARTNERS[key]
        other = x.flip(-1) if D == 2 else x.index_select(-1, partner)
        return torch.addcmul(x * cos, other, sin * sign)
