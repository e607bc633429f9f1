version: 1
title: Top-k and top-p sampling
difficulty: medium
tags: [decoding, sampling, random]
order: 900
requires: [softmax]
statement: |
  Always taking a language model's likeliest token gives dull text, and sampling from all of them
  now and then picks nonsense from the long tail. So cut the tail off and sample from what is left.
  In this order:

  1. **Temperature.** Divide the logits by `max(temperature, 1e-8)`.
  2. **Top-k.** If `top_k > 0`, drop the logits that lie below the `top_k`-th largest. Any that tie
     with it stay.
  3. **Top-p**, or the *nucleus*. If `top_p < 1`, take the softmax of what is left and rank the
     tokens by it. Keep each token whose higher-ranked tokens total at most `top_p`. So the token
     that crosses `top_p` stays, and the likeliest always does.
  4. Draw one token from the softmax of the kept logits.

  Return its index in `logits`, and leave `logits` unchanged.

  The grader calls you many times. A dropped token must never come up, and the others must come up
  as often as their probabilities say. Any way of drawing will do.
signature: sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0)
keywords: true
sizes:
  V: {min: 1, max: 1000}
arguments:
  logits: {type: array, shape: [V], about: The logits differ from each other whenever `top_p < 1`.}
  top_k: {type: integer, min: 0, max: V}
  top_p: {type: float, min: 0.01, max: 1}
  temperature: {type: float, min: 0, max: 5}
  distinct: {type: computed, value: "(sort(logits)[1:] > sort(logits)[:-1]).all()"}
returns: A token's index, a Python int or a 0-d tensor.
tolerance: exact
# A token that should be dropped is caught by one draw. One that should be kept takes dozens, and a
# wrong probability hundreds, so those groups have few cases.
steps: |
  [sample_top_k_top_p(...) for _ in range(8)]
groups:
  no filter:
    with: {logits: {type: computed, value: "3 * sin(arange(6)) - 1"}, top_k: 0, top_p: 1.0, temperature: 1.0}
    steps: "[sample_top_k_top_p(logits) for _ in range(1500)]"
    check: follows_the_filters
    cases: 1
  top-k:
    with: {V: {min: 3, max: 8}, logits: {scale: [0.3]}, top_k: {min: 1, max: 3}, top_p: 1.0, temperature: 1.0}
    steps: "[sample_top_k_top_p(...) for _ in range(80)]"
    check: follows_the_filters
    cases: 10
  top-p:
    with: {V: {min: 3, max: 5}, logits: {scale: [0.5]}, top_k: 0, top_p: {min: 0.2, max: 0.8}, temperature: 1.0}
    when: distinct
    steps: "[sample_top_k_top_p(...) for _ in range(120)]"
    check: follows_the_filters
    weight: 2
    cases: 10
  a wide nucleus:
    with: {logits: {type: computed, value: "sin(arange(1000)) / 10"}, top_k: 0, top_p: 0.9, temperature: 1.0}
    steps: "[sample_top_k_top_p(...) for _ in range(100)]"
    check: follows_the_filters
    weight: 0.5
    cases: 1
  temperature:
    with:
      logits: {type: computed, value: "arange(4) * temperature"}
      top_k: {type: computed, value: "0 if temperature < 1 else 3"}
      top_p: {type: computed, value: "0.95 if temperature < 1 else 1.0"}
      temperature: {type: choice, values: [0.5, 2.0]}
    steps: "[sample_top_k_top_p(...) for _ in range(600)]"
    check: follows_the_filters
    cases: 2
  all together:
    with: {temperature: {min: 0.3}}
    when: top_p == 1 or distinct
    check: follows_the_filters
    weight: 2
    cases: 110
  tiny and huge logits:
    with: {logits: {scale: [1e-3, 1, 100], offset: [0, 1000, -1000]}, temperature: {min: 0.5}}
    when: top_p == 1 or distinct
    check: follows_the_filters
    cases: 26
  zero temperature:
    with: {temperature: {type: choice, values: [0.0, 1e-9, 1e-4]}}
    when: distinct
    steps: "[sample_top_k_top_p(...) for _ in range(3)]"
    check: follows_the_filters
    cases: 40
edges:
  a temperature of exactly 0: temperature == 0
  ties with the k-th largest logit: 0 < top_k < len(logits) and sort(logits)[-top_k] == sort(logits)[-top_k - 1]
examples:
  - args: {logits: [1, 3, 0, 2.5], top_k: 2}
    steps: sorted({int(sample_top_k_top_p(...)) for _ in range(100)})
    output: [1, 3]
    explanation: These are the tokens that come up in 100 draws.
  - args: {logits: [-1.61, -0.69, -1.2], top_p: 0.6}
    steps: sorted({int(sample_top_k_top_p(...)) for _ in range(100)})
    output: [1, 2]
    explanation: The probabilities are 0.2, 0.5 and 0.3. Only 0.5 ranks above token 2, so it stays. Above token 0 there is 0.8, which is more than 0.6.
  - args: {logits: [2, 0, 2, 1], top_k: 1}
    steps: sorted({int(sample_top_k_top_p(...)) for _ in range(100)})
    output: [0, 2]
    explanation: Two logits tie for first place, and both stay.
  - args: {logits: [0.1, 0.3, 0.2], temperature: 0}
    steps: sample_top_k_top_p(...)
    output: 1
regressions:
  # Top-p sees the probabilities after top-k.
  - args: {logits: [0.2, 0, 0.5, -0.1], top_k: 2, top_p: 0.5}
    steps: &seen sorted({int(sample_top_k_top_p(...)) for _ in range(100)})
  # And after the temperature, whether that sharpens them or flattens them.
  - args: {logits: [0, 1], top_p: 0.7, temperature: 2}
    steps: *seen
  - args: {logits: [0.2, 0], top_p: 0.58, temperature: 0.5}
    steps: *seen
  # The floor on the temperature is low enough.
  - args: {logits: [0, 3e-7, -3e-7], temperature: 0}
    steps: *seen
  # Dropped means impossible, however low the kept logits are.
  - args: {logits: [-3e10, -1e10, -2e10], top_k: 1}
    steps: sample_top_k_top_p(...)
  - args: {logits: [-3e10, -1e10, -2e10], top_p: 0.5}
    steps: sample_top_k_top_p(...)
  # A temperature that is small, and not 0.
  - args: {logits: [0, 0.005], temperature: 1e-4}
    steps: sorted({int(sample_top_k_top_p(logits, temperature=temperature)) for _ in range(20)})
  # The best logits tie, so they share the draws however low the temperature is.
  - args: {logits: [0, -1, 0], temperature: 0}
    steps: *seen
hints:
  - To drop a token, set its logit to `-inf` or its probability to 0. `torch.multinomial` does not need its weights to sum to 1.
  - For top-k, find the k-th largest value and compare with it, so that ties stay. For top-p, sort, and keep the order so that you can go back.
  - A running total includes the token itself, but only the tokens above it count against it. Mind that difference, or you will drop the one that crosses `top_p`.
equivalent:
  '...s, top_k=0, top_p=1.0, temperature=1.0 -> ...s, top_k=0, top_p=1.5, temperature=1.0': Either value turns top-p off.
  'top_p < 1 -> top_p <= 1': No total exceeds 1, except by rounding.
  'top_p < 1 -> top_p < 2': No total exceeds 1, except by rounding.
  'above > top_p -> above >= top_p': Whether a total equals `top_p` depends on rounding, so either side is accepted.
