- label: right
  note: "Vector shortcut, Gram path for long matrices, spectrum cached by content."
  code: |
    from collections import OrderedDict
    import torch

    _SPECTRA = OrderedDict()

    def _shares(matrix):
        key = (tuple(matrix.shape), matrix.dtype, matrix.detach().cpu().numpy().tobytes())
        if key in _SPECTRA:
            _SPECTRA.move_to_end(key)
            return _SPECTRA[key]
        a = matrix.detach().double()
        a = a / a.abs().max()
        if a.shape[0] < a.shape[1]:
            a = a.T
        if a.shape[0] >= 4 * a.shape[1]:
            e = torch.linalg.eigvalsh(a.T @ a).flip(0).clamp_min(0)
        else:
            e = torch.linalg.svdvals(a) ** 2
        shares = _SPECTRA[key] = e.cumsum(0) / e.sum()
        if len(_SPECTRA) > 8:
            _SPECTRA.popitem(last=False)
        return shares

    def effective_rank(matrix, energy):
        assert matrix.dim() == 2 and 0 < energy <= 1
        if min(matrix.shape) == 1 or not matrix.any():
            return 1
        shares = _shares(matrix)
        if shares[0] >= energy:
            return 1
        return min(int((shares < energy).sum()) + 1, min(matrix.shape))
