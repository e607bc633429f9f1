- label: wrong
  note: "Under no_grad it keeps a transposed copy of the weight and checks only the version counter; a write through .data goes unseen."
  witness: |
    m = SimpleLinear(2, 2); x = torch.ones(2)
    with torch.no_grad(): m.forward(x); m.weight.data[:] = 5; out = m.forward(x)
    out
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
            self._stamp = self._packed = None

        def forward(self, x):
            if torch.is_grad_enabled():
                return x @ self.weight.T + self.bias
            stamp = (id(self.weight), self.weight._version)
            if self._stamp != stamp:  # repack only when the weight has changed
                self._stamp = stamp
                self._packed = self.weight.T.clone(memory_format=torch.contiguous_format)
            return x @ self._packed + self.bias
