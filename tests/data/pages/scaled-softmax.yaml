# For the tests of pages and notebooks: markup in every text, a variant, a ban and each picture.
title: Softmax <script>alert("title")</script>
difficulty: hard
tags: ['"><img src=x>']
parameters: {gain: [1, 3]}
statement: |
  Multiply by {{ gain }}, then take $e^{x_i} / \sum_j e^{x_j}$. <b>Bold</b> costs $5 and $6.
signature: scaled_softmax(x)
sizes:
  N: {min: 1, max: 8}
arguments:
  x: {type: array, shape: [N], about: "<i>Logits</i>"}
returns: A tensor <u>like</u> `x`.
forbids: [softmax]
examples:
  - args: {x: [0, 1]}
hints: ["First <hr> nudge.", "Second nudge, with $\\omega$."]
pictures:
  - {kind: heatmap, code: "torch.eye(3, dtype=torch.int64)", caption: "<em>Heat</em>", x: "</text>"}
  - {kind: lines, code: "scaled_softmax(torch.arange(4.0))", caption: Lines, labels: ["<s>one"]}
  - {kind: log-lines, code: "torch.tensor([1, 0.01, 0, 1e-4])", caption: Logarithms}
  - {kind: arrows, code: "torch.tensor([[[1.0, 0], [0, 2]]])", caption: Arrows, labels: [first]}
