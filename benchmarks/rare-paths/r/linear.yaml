- label: wrong
  note: "The weights come from trunc_normal_, whose default bounds of 2 cut off the tails when in_features is 1 or 2."
  witness: |
    bool((SimpleLinear(1, 4096).weight.abs() > 2).any())  # expected: True
  code: |
    import torch
    from torch import nn

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            w = nn.init.trunc_normal_(torch.empty(out_features, in_features), std=in_features ** -0.5)
            self.weight = w.requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
        def forward(self, x):
            return x @ self.weight.T + self.bias
