version: 1
title: Cross-entropy loss
difficulty: easy
tags: [loss, classification, numerical stability]
order: 750
requires: [softmax]
statement: |
  A classifier gives each class a score, its *logit*, and a softmax turns a row of logits into
  probabilities. The loss is minus the logarithm of the probability of the right class, averaged
  over the batch. For rows $x_b$ and targets $t_b$,

  $$L = \frac{1}{B} \sum_b \left( \log \sum_c \exp(x_{b,c}) - x_{b,t_b} \right).$$

  Float32 sets two traps. `exp` overflows above 88. And a probability below about $e^{-104}$
  rounds to 0, so the logarithm of even a stable softmax can be $-\infty$. Here logits reach the
  thousands and lie as far apart, and the loss must still be right.

  The result is differentiated in `logits`. `F.cross_entropy` and `nn.CrossEntropyLoss` are
  forbidden; `logsumexp` is allowed.
signature: cross_entropy_loss(logits, targets)
sizes:
  B: {min: 1, max: 32}
  C: {min: 1, max: 200}
arguments:
  logits: {type: array, shape: [B, C], scale: [1, 1e-3, 3], about: A row of class scores for each sample.}
  targets: {type: array, shape: [B], dtype: int64, min: 0, max: C - 1, about: The right class of each sample.}
returns: A 0-d float32 tensor.
forbids: [cross_entropy, cross_entropy_loss]
groups:
  ordinary logits:
  gradients: {gradients: [logits]}
  large logits: {with: {logits: {scale: [1, 3], offset: [1000, -1000, 100]}}}
  logits far apart: {with: {C: {min: 2}, logits: {scale: [30, 100, 1000, 1e6]}}}
  gradients at large logits: {with: {logits: {scale: [1, 100], offset: [0, 1000, -1000]}}, gradients: [logits], weight: 0.5}
examples:
  - args: {logits: [[0, 0, 0, 0]], targets: [2]}
    output: 1.3863
    explanation: Each of four classes has probability $1/4$, so the loss is $\log 4$.
  - args: {logits: [[2, 1, 0], [0, 1, 3]], targets: [0, 1]}
    output: 1.2887
  - args: {logits: [[1000, 0], [-1000, -1000]], targets: [1, 0]}
    output: 500.3466
    explanation: The first row is sure and wrong, which costs 1000. The second costs $\log 2$. The loss is their mean.
hints:
  - Never form the probabilities. Stay with logarithms, as the formula does.
  - log Σ exp(x) equals m + log Σ exp(x − m), and with m the row's maximum nothing overflows.
  - Pick one logit from each row, by its target, before any `exp`. Mind the shapes, since (B, 1) against (B,) broadcasts to (B, B).
