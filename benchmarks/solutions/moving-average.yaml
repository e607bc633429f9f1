- label: right
  note: "Differences of a padded float32 prefix sum."
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        c = F.pad(x.cumsum(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window
- label: right
  note: "Float64 prefix sums, gathered by index, with checks."
  code: |
    import torch

    def moving_average(x, window):
        B, T = x.shape
        if not 1 <= window <= T:
            raise ValueError("bad window")
        c = torch.zeros(B, T + 1, dtype=torch.float64)
        c[:, 1:] = torch.cumsum(x, 1, dtype=torch.float64)
        t = torch.arange(T - window + 1)
        return ((c.index_select(1, t + window) - c.index_select(1, t)) / window).to(x.dtype)
- label: right
  note: "Sums the first window, then accumulates what enters less what leaves."
  code: |
    import torch

    def moving_average(x, window):
        x = x.double()
        first = x[:, :window].sum(1, keepdim=True)
        steps = x[:, window:] - x[:, :-window]
        return torch.cat([first, steps], 1).cumsum_(1).div_(window).float()
- label: right
  note: "A helper for one centred series, looped over the at most four rows."
  code: |
    import torch

    def _smooth(row, w):
        mean = row.mean()
        c = (row - mean).cumsum(0)
        out = c[w - 1:].clone()
        out[1:] -= c[:-w]
        return out / w + mean

    def moving_average(x, window):
        return torch.stack([_smooth(row, window) for row in x])
- label: right
  note: "Cuts the series into blocks of one window, and adds a suffix sum to the next block's prefix sum."
  code: |
    import torch

    def moving_average(x, window):
        B, T = x.shape
        blocks = T // window + 1
        p = torch.nn.functional.pad(x, (0, blocks * window - T)).reshape(B, blocks, window)
        before = (p.cumsum(2) - p).reshape(B, -1)
        after = p.flip(2).cumsum(2).flip(2).reshape(B, -1)
        return (after[:, :T - window + 1] + before[:, window:T + 1]) / window
- label: slow
  note: "Average pooling."
  loses: [arithmetic]
  code: |
    import torch

    def moving_average(x, window):
        return torch.nn.functional.avg_pool1d(x[:, None], window, stride=1)[:, 0]
- label: slow
  note: "A strided view of all windows, contracted by einsum."
  loses: [arithmetic]
  code: |
    import torch

    def moving_average(x, window):
        B, T = x.shape
        view = x.as_strided((B, T - window + 1, window), (x.stride(0), x.stride(1), x.stride(1)))
        return torch.einsum("btw->bt", view) / window
- label: slow
  note: "A running sum, through itertools.accumulate over the times."
  loses: [no loops]
  code: |
    import torch
    from itertools import accumulate

    def moving_average(x, window):
        c = torch.stack(list(accumulate(x.double().unbind(1), initial=torch.zeros(len(x), dtype=torch.float64))), 1)
        return ((c[:, window:] - c[:, :-window]) / window).float()
- label: wrong
  note: "No leading zero, so the first window is lost."
  code: |
    import torch

    def moving_average(x, window):
        c = x.cumsum(1)
        return (c[:, window:] - c[:, :-window]) / window
- label: wrong
  note: "Slices to -(window - 1), which is empty for a window of 1."
  code: |
    import torch

    def moving_average(x, window):
        c = x.double().cumsum(1)
        before = c - x
        return ((c[:, window - 1:] - before[:, :-(window - 1)]) / window).float()
- label: wrong
  note: "Forgets to cast back from float64."
  code: |
    import torch

    def moving_average(x, window):
        c = torch.nn.functional.pad(x.double().cumsum(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window
- label: wrong
  note: "Rolls the prefix sums, so the first window subtracts the row's total."
  code: |
    import torch

    def moving_average(x, window):
        c = x.cumsum(1)
        return (c - c.roll(window, 1))[:, window - 1:] / window
- label: right
  note: "Difference of prefix sums, in double."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        c = F.pad(x.double().cumsum(1), (1, 0))
        return ((c[:, window:] - c[:, :-window]) / window).float()

- label: right
  note: "For each row: the first window's sum, then a running sum of what enters less what leaves."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        rows = []
        for row in x:
            steps = torch.cat([row[:window].sum(0, keepdim=True), row[window:] - row[:-window]])
            rows.append(steps.cumsum(0) / window)
        return torch.stack(rows)

- label: right
  note: "FFT convolution of a length that does not depend on the window."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        T = x.shape[1]
        box = (torch.arange(T) < window).double() / window
        y = torch.fft.irfft(torch.fft.rfft(x.double()) * torch.fft.rfft(box), n=T)
        return y[:, window - 1:].float()

- label: right
  note: "Binary doubling of window sums: log(window) steps, within twice between 100 and 800."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        n = x.shape[1] - window + 1
        total = x.new_zeros(len(x), n)
        sums, size, start = x, 1, 0
        while size <= window:
            if window & size:
                total = total + sums[:, start:start + n]
                start += size
            if 2 * size <= window:
                sums = sums[:, :-size] + sums[:, size:]
            size *= 2
        return total / window

- label: right
  note: "Prefix sums in blocks of 12 with a carry: 84 passes at T = 1000, under the 100 allowed."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        B, T = x.shape
        c = torch.zeros(B, T + 1, dtype=torch.float64)
        for t in range(0, T, 12):
            c[:, t + 1:t + 13] = c[:, t:t + 1] + x[:, t:t + 12].double().cumsum(1)
        return ((c[:, window:] - c[:, :-window]) / window).float()

- label: slow
  loses: [arithmetic]
  note: "Pooling adds up each window from the start."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        return F.avg_pool1d(x[:, None], window, stride=1)[:, 0]

- label: slow
  loses: [no loops]
  note: "A running sum in a Python loop over the times."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        x = x.double()
        total = x[:, :window].sum(1)
        out = [total]
        for t in range(window, x.shape[1]):
            total = total + x[:, t] - x[:, t - window]
            out.append(total)
        return (torch.stack(out, 1) / window).float()

- label: slow
  loses: [no loops, arithmetic]
  note: "Adds one shifted slice for each place in the window."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        n = x.shape[1] - window + 1
        total = torch.zeros(len(x), n, dtype=torch.float64)
        for k in range(window):
            total += x[:, k:k + n]
        return (total / window).float()

- label: wrong
  note: "No leading zero, so the first window is lost."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        c = x.cumsum(1)
        return (c[:, window:] - c[:, :-window]) / window

- label: wrong
  note: "Subtracts the inclusive prefix, which leaves out each window's first value."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        c = x.cumsum(1)
        return (c[:, window - 1:] - c[:, :x.shape[1] - window + 1]) / window

- label: wrong
  note: "The slice :-(window - 1) is empty when the window is 1."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        c = x.double().cumsum(1)
        before = c - x
        return ((c[:, window - 1:] - before[:, :-(window - 1)]) / window).float()

- label: wrong
  note: "cumsum_ overwrites the input."
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        c = F.pad(x.cumsum_(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window
