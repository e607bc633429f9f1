version: 1
title: Mixture of experts
difficulty: hard
tags: [layer, transformer, routing]
order: 530
requires: [softmax, mlp]
statement: |
  A mixture of experts has many feed-forward blocks, the *experts*, but sends each token to only a
  few. So a model can gain weights without each token costing more.

  Write an `nn.Module` with these attributes. Every linear layer has a bias.

  | attribute | what it is |
  |---|---|
  | `router` | `nn.Linear(d_model, num_experts)` |
  | `experts` | an `nn.ModuleList` of `num_experts` separate modules, each `nn.Linear(d_model, d_ff)`, then ReLU, then `nn.Linear(d_ff, d_model)` |

  `forward(x)` treats each token $x$ by itself. The router gives it one logit $z_e$ for each
  expert. Let $T$ be the `top_k` experts with the highest logits. Their outputs are mixed by a
  softmax over *those logits alone*, so the weights sum to 1:

  $$y = \sum_{e \in T} w_e \, \text{expert}_e(x), \qquad w_e = \frac{\exp(z_e)}{\sum_{j \in T} \exp(z_j)}.$$

  Logits may be huge, but do not tie. Only the result is graded, so you may run every expert on
  every token.

  The grader overwrites all the weights. It finds an expert's two linear layers in the order you
  registered them, under any names; `linears(module)` in the examples lists them so. The gradients
  of `x`, the router and the experts are compared. An expert that no token chose has a gradient of
  zero, or None.
signature: MixtureOfExperts(d_model, d_ff, num_experts, top_k=2)
kind: module
methods: [forward(x)]
sizes:
  B: {min: 1, max: 3}
  S: {min: 1, max: 8}
arguments:
  d_model: {type: integer, min: 1, max: 16, about: The width of a token.}
  d_ff: {type: integer, min: 1, max: 24, about: The width inside an expert.}
  num_experts: {type: integer, min: 1, max: 8}
  top_k: {type: integer, min: 1, max: num_experts, spread: even, about: How many experts a token uses.}
  x: {type: array, shape: [B, S, d_model]}
constraints: [top_k <= num_experts]
returns: "`forward` gives a float32 tensor of the shape of `x`."
setup: |
  model = MixtureOfExperts(...)
  load_weights(model.router, linears(model.experts), seed=seed)
steps: model(x)
groups:
  some experts: {with: {num_experts: {min: 3, max: 4}}, when: 1 < top_k < num_experts, weight: 2}
  one expert a token: {with: {top_k: 1, num_experts: {max: 3}}}
  every expert: {with: {top_k: {type: computed, value: num_experts}, num_experts: {min: 2, max: 3}}}
  many experts: {with: {num_experts: {min: 5}}, cases: 10}
  tiny and huge inputs: {with: {x: {scale: [1e-4, 300, 1e5]}, num_experts: {min: 2, max: 3}}}
  gradients:
    with: {num_experts: {min: 2, max: 4}}
    gradients: [x, model.router, linears(model.experts)]
    weight: 2
    cases: 24
  registered experts:
    steps: |
      isinstance(model.experts, nn.ModuleList)
      len(model.experts)
    weight: 0.5
    cases: 4
edges:
  non-contiguous input: strided
examples:
  - args: {d_model: 1, d_ff: 1, num_experts: 3, x: [[[1], [-1]]]}
    steps: |
      model = MixtureOfExperts(...)
      model.router.weight.data[:] = torch.tensor([[0], [1], [2]])
      model.router.bias.data[:] = 0
      for expert, answer in zip(model.experts, [0, 10, 20]):
          linears(expert)[1].weight.data[:] = 0
          linears(expert)[1].bias.data[:] = answer
      model(x)
    output: [[[17.310586], [2.689414]]]
    explanation: These experts always answer 0, 10 and 20. The first token's logits are $(0, 1, 2)$, so it takes the last two, with weights 0.269 and 0.731. The second token's are $(0, -1, -2)$.
  - args: {d_model: 1, d_ff: 1, num_experts: 2, top_k: 1, x: [[[3], [-3]]]}
    steps: |
      model = MixtureOfExperts(...)
      model.router.weight.data[:] = torch.tensor([[1], [-1]])
      model.router.bias.data[:] = 0
      for expert, answer in zip(model.experts, [10, 20]):
          linears(expert)[1].weight.data[:] = 0
          linears(expert)[1].bias.data[:] = answer
      model(x)
    output: [[[10], [20]]]
    explanation: When only one expert is chosen, its weight is 1.
  - args: {d_model: 1, d_ff: 2, num_experts: 1, top_k: 1, x: [[[3], [-3]]]}
    steps: |
      model = MixtureOfExperts(...)
      for layer in linears(model.experts):
          layer.weight.data[:] = 1
          layer.bias.data[:] = 0
      model(x)
    output: [[[6], [0]]]
regressions:
  # Every token goes to the same one of many experts, which has no limit on its share.
  - args: {d_model: 2, d_ff: 3, num_experts: 8, top_k: 1}
    steps: |
      model = MixtureOfExperts(...)
      load_weights(model.router, linears(model.experts), seed=seed)
      model(torch.ones(3, 8, 2, device=device))
hints:
  - "`logits.topk(top_k, dim=-1)` gives each token's best logits, and which experts they belong to."
  - Take the softmax after choosing, not before. Then loop over the experts, not over the tokens.
  - Give each token one weight for every expert, zero for those it did not choose. The result is then a weighted sum over the experts. Add to it, since a token has several, and keep the weights in the graph.
