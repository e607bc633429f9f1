version: 1
title: Speculative decoding
difficulty: hard
tags: [decoding, sampling, random, inference]
order: 920
requires: [topk-sampling]
statement: |
  A large *target* model can score $K$ tokens in one pass, but writes only one at a time. So let a
  small *draft* model guess $K$ tokens, and let the target check them. The rule below makes the
  outcome follow the target's distribution exactly, however poor the draft is.

  Let $p_i$ and $q_i$ be row $i$ of `target_probs` and of `draft_probs`. Go through the drafted
  tokens in order. Accept the $i$-th, $x$, with probability

  $$\min(1, p_i(x) / q_i(x)),$$

  independently of the others. At the first rejection, append **instead** a draw from the
  *residual*, which is what the draft gave too little weight,

  $$\max(0, p_i - q_i), \qquad \text{normalised to sum to 1},$$

  and stop. If all $K$ are accepted, return just those: there is no bonus token.

  The grader calls you many times. An impossible list must never come up, and the others must come
  up as often as these rules say. Any way of drawing will do.
signature: speculative_decode(target_probs, draft_probs, draft_tokens)
sizes:
  K: {min: 1, max: 8}
  V: {min: 1, max: 200}
arguments:
  target_probs:
    type: computed
    value: agreement * draft_probs + (1 - agreement) * other / other.sum(-1, keepdims=True)
    about: A float32 tensor of shape (K, V). Each row sums to 1.
  draft_probs:
    type: computed
    value: weights / weights.sum(-1, keepdims=True)
    about: Likewise. A drafted token's probability is at least $10^{-10}$; others may be 0.
  draft_tokens: {type: array, shape: [K], dtype: int64, min: 0, max: V - 1}
  agreement: {type: choice, values: [0, 0.5]}
  a: {type: array, shape: [K, V], min: 0, max: 1}
  b: {type: array, shape: [K, V], min: 0, max: 1}
  drafted: {type: computed, value: "arange(V) == draft_tokens[:, None]"}
  weights: {type: computed, value: "a + 0.2 * drafted"}
  other: {type: computed, value: "where(b.any(-1, keepdims=True), b, 1)"}
returns: A list of 1 to K tokens, each a Python int or a 0-d tensor.
tolerance: exact
# An impossible list is caught by one draw, but a wrong probability takes hundreds, so the groups
# that test those have few cases, and probabilities that are far from even.
steps: |
  [speculative_decode(...) for _ in range(6)]
groups:
  possible lists: {check: follows_the_rule, weight: 2, cases: 130}
  the models agree:
    with: {agreement: 1}
    steps: "[speculative_decode(...)]"
    check: follows_the_rule
    cases: 24
  sure rejections:
    with: {V: {min: 2}, agreement: 0, other: {value: "where(drafted, 0, b + 0.01)"}}
    check: follows_the_rule
    cases: 44
  a faint residual:
    with:
      K: 1
      V: 3
      draft_tokens: {type: computed, value: arange(1)}
      draft_probs: {value: "where(drafted, 2 ** -16, 0.5 - 2 ** -17)"}
      target_probs: {value: "where(drafted, 0, draft_probs + 2 ** -16 * (arange(3) == 1))"}
    steps: "[speculative_decode(...) for _ in range(40)]"
    check: follows_the_rule
    weight: 0.5
    cases: 1
  acceptance rate:
    with:
      K: 3
      V: 3
      draft_tokens: {type: computed, value: arange(3)}
      draft_probs: {value: "where(drafted, 0.6, 0.2)"}
      target_probs: {value: "where(drafted, 0.42, 0.29)"}
    steps: "[speculative_decode(...) for _ in range(1200)]"
    check: follows_the_rule
    cases: 1
  the residual:
    with:
      K: 1
      V: 5
      draft_tokens: {type: computed, value: "arange(4, 5)"}
      draft_probs: {value: "where(arange(5) == 0, 0.35, 0.01) + 0.61 * drafted"}
      target_probs: {value: "0.1 * where(arange(5) == 0, 4.5, where(arange(5) == 1, 3.5, where(drafted, 0.5, 0.75)))"}
    steps: "[speculative_decode(...) for _ in range(1200)]"
    check: follows_the_rule
    cases: 1
examples:
  - args: {target_probs: [[0.7, 0.3], [0.4, 0.6]], draft_probs: [[0.5, 0.5], [0.4, 0.6]], draft_tokens: [0, 1]}
    steps: speculative_decode(...)
    output: [0, 1]
    explanation: The target likes each drafted token at least as much as the draft does, so both are sure to be accepted.
  - args:
      target_probs: [[0.8, 0.1, 0.1], [0.3, 0.0, 0.7], [0.2, 0.3, 0.5]]
      draft_probs: [[0.6, 0.2, 0.2], [0.4, 0.5, 0.1], [0.2, 0.3, 0.5]]
      draft_tokens: [0, 1, 2]
    steps: speculative_decode(...)
    output: [0, 2]
    explanation: The second token has target probability 0 and is rejected. The residual is $(0, 0, 0.6)$, so token 2 takes its place, and the list ends.
  - args: {target_probs: [[0.4, 0.6], [0.5, 0.5]], draft_probs: [[0.8, 0.2], [0.5, 0.5]], draft_tokens: [0, 1]}
    steps: &seen sorted({tuple(map(int, speculative_decode(...))) for _ in range(50)})
    output: [[0, 1], [1]]
    explanation: The first token is accepted with probability $0.4/0.8$, so each of these two lists comes up half the time.
regressions:
  # Probabilities so small that a constant added to the divisor shows.
  - args: {target_probs: [[1.2e-10, 0.8, 0.2]], draft_probs: [[1e-10, 0.2, 0.8]], draft_tokens: [0]}
    steps: *seen
  - args: {target_probs: [[1e-10, 0.7, 0.3]], draft_probs: [[2e-10, 0.5, 0.5]], draft_tokens: [0]}
    steps: *seen
  # A draft that is certain of its token is still checked at random.
  - args: {target_probs: [[0.6, 0.4]], draft_probs: [[1.0, 0.0]], draft_tokens: [0]}
    steps: *seen
  # A residual whose total is tiny.
  - args: {target_probs: [[0.0, 2e-7, 1.0]], draft_probs: [[1e-7, 1e-7, 1.0]], draft_tokens: [0]}
    steps: *seen
  # Both models are nearly sure of the token, which may still be rejected.
  - args: {target_probs: [[0.92, 0.08]], draft_probs: [[1.0, 0.0]], draft_tokens: [0]}
    steps: sorted({int(speculative_decode(...)[0]) for _ in range(300)})
  # A token that is drafted twice gets two draws.
  - args: {target_probs: [[0.4, 0.6], [0.4, 0.6]], draft_probs: [[0.8, 0.2], [0.8, 0.2]], draft_tokens: [0, 0]}
    steps: *seen
hints:
  - A uniform number from [0, 1) is below $r$ with probability $\min(1, r)$. Draw a new one for each token.
  - On a rejection, the residual needs the whole of row $i$ of both tables, not only the drafted token's entries.
  - The replacement is a random draw, not the residual's likeliest token. It takes the rejected token's place, and nothing follows it.
blind_spots:
  a faint residual:
    a constant: Only one token can come up. The other groups need varied ones.
