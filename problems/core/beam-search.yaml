version: 1
title: Beam search
difficulty: medium
tags: [decoding, search, callbacks]
order: 910
requires: [topk-sampling]
statement: |
  The likeliest next token does not always lead to the likeliest sentence, and there are too many
  sentences to try them all. Beam search follows the few best at once. A *beam* is a sequence of
  tokens, and its *total* is the sum of their log-probabilities.

  Start with one live beam, `[start_token]`, whose total is 0. Then run up to `max_len` rounds:

  1. Extend each live beam by every token. `log_prob_fn(prefix)` takes the beam's **whole**
     sequence, as a list or a 1-D int64 tensor, and gives the next token's log-probabilities, of
     shape (V,).
  2. Of all these extensions together, keep the `beam_width` with the best totals.
  3. Set aside, for good, the kept ones that end in `eos_token`. They are never extended, and they
     take up no place in later rounds. The others are the live beams.

  Stop early if none is live. Return the sequence with the best total, **whether live or set
  aside**, with no penalty for length. It includes `start_token` and any EOS, so it has up to
  `max_len + 1` tokens. Totals never tie.
signature: beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token)
sizes:
  V: {min: 2, max: 12}
arguments:
  log_prob_fn:
    type: python
    code: "lambda prefix: logits[len(prefix) - 1, torch.as_tensor(prefix).sum() % V].log_softmax(-1)"
    about: From a prefix to V log-probabilities.
  start_token: {type: integer, min: 0, max: V - 1, spread: even}
  max_len: {type: integer, min: 1, max: 12}
  beam_width: {type: integer, min: 1, max: V}
  eos_token: {type: integer, min: 0, max: V - 1, spread: even}
  logits: {type: array, shape: [max_len + 1, V, V], scale: [1, 3]}
  probs: {type: array, shape: [V, V], min: 0, max: 1}
  distinct: {type: computed, value: "(sort(logits)[:, :, 1:] > sort(logits)[:, :, :-1]).all()"}
constraints: [start_token != eos_token]
returns: A list of tokens, each a Python int or a 0-d tensor.
groups:
  one beam: {with: {beam_width: 1, max_len: {max: 6}}, when: distinct, cases: 40}
  one round: {with: {max_len: 1}, when: distinct, cases: 30}
  no EOS in reach:
    with:
      V: {min: 4, max: 8}
      max_len: {min: 2, max: 5}
      beam_width: {min: 2, max: 3}
      log_prob_fn:
        code: "lambda prefix: (logits[len(prefix) - 1, torch.as_tensor(prefix).sum() % V] - 50 * (torch.arange(V, device=device) == eos_token)).log_softmax(-1)"
    when: distinct
    cases: 30
  several beams:
    with: {V: {min: 3, max: 8}, max_len: {min: 2, max: 6}, beam_width: {min: 2, max: "min(V, 4)"}}
    when: distinct
    weight: 2
    cases: 85
  long or wide:
    with: {logits: {scale: [3, 30]}}
    when: distinct and max_len * beam_width <= 40
    cases: 15
examples:
  - args:
      probs: [[0.01, 0.55, 0.43, 0.01], [0.2, 0.25, 0.15, 0.4], [0.02, 0.03, 0.05, 0.9], [0.25, 0.25, 0.25, 0.25]]
      log_prob_fn: &bigram "lambda prefix: probs[prefix[-1]].log()"
      start_token: 0
      max_len: 3
      beam_width: 1
      eos_token: 3
    output: [0, 1, 3]
    explanation: One beam is greedy decoding. It takes token 1 and ends with probability $0.55 \cdot 0.4 = 0.22$.
  - args:
      probs: [[0.01, 0.55, 0.43, 0.01], [0.2, 0.25, 0.15, 0.4], [0.02, 0.03, 0.05, 0.9], [0.25, 0.25, 0.25, 0.25]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 3
      beam_width: 2
      eos_token: 3
    output: [0, 2, 3]
    explanation: A second beam keeps token 2 alive, and finds $0.43 \cdot 0.9 = 0.387$.
  - args:
      probs: [[0.1, 0.7, 0.2], [0.04, 0.9, 0.06], [0.3, 0.3, 0.4]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 3
      beam_width: 2
      eos_token: 2
    output: [0, 1, 1, 1]
    explanation: "`[0, 2]` is set aside with 0.2, but a beam that is still live after three rounds has 0.567."
regressions:
  # A beam that was set aside wins, although better ones have since come and gone.
  - args:
      probs: [[0.01, 0.67, 0.015, 0.005, 0.3], [0.01, 0.005, 0.5, 0.47, 0.015], [0.23, 0.22, 0.27, 0.26, 0.02], [0.23, 0.21, 0.28, 0.25, 0.03], [0.2, 0.2, 0.2, 0.2, 0.2]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 4
      beam_width: 2
      eos_token: 4
  # The place of a beam that was set aside is filled again, by the one that wins.
  - args:
      probs: [[0.01, 0.8, 0.02, 0.03, 0.14], [0.01, 0.02, 0.5, 0.44, 0.03], [0.3, 0.26, 0.24, 0.15, 0.05], [0.01, 0.02, 0.03, 0.04, 0.9], [0.2, 0.2, 0.2, 0.2, 0.2]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 3
      beam_width: 2
      eos_token: 4
  # An EOS that misses the cut is lost, although it would have won.
  - args:
      probs: [[0.01, 0.4, 0.31, 0.28], [0.3, 0.33, 0.35, 0.02], [0.28, 0.33, 0.36, 0.03], [0.25, 0.25, 0.25, 0.25]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 2
      beam_width: 2
      eos_token: 3
  # A long search through a flat distribution, whose totals fall below -25.
  - args:
      log_prob_fn: "lambda prefix: (0.1 * torch.arange(12.0).mul(len(prefix) + int(sum(prefix)) + 1).sin() - 50 * (torch.arange(12) == 11)).log_softmax(-1)"
      start_token: 0
      max_len: 12
      beam_width: 2
      eos_token: 11
  # Tokens 1 and 11 are the likeliest, so prefixes that differ have the same digits.
  - args:
      log_prob_fn: "lambda prefix: (3 * (torch.arange(12) % 10 == 1) + torch.arange(12.0).mul(1 + sum(i * int(t) for i, t in enumerate(prefix))).sin()).log_softmax(-1)"
      start_token: 0
      max_len: 9
      beam_width: 4
      eos_token: 7
  # One token repeats for long, and then the end comes.
  - args:
      log_prob_fn: "lambda prefix: torch.tensor([0.01, 0.97, 0.02] if len(prefix) < 11 else [0.01, 0.02, 0.97]).log()"
      start_token: 0
      max_len: 12
      beam_width: 1
      eos_token: 2
  # Many beams are set aside, while a live one stays ahead.
  - args:
      probs: [[0.01, 0.9, 0.09], [0.01, 0.91, 0.08], [0.3, 0.3, 0.4]]
      log_prob_fn: *bigram
      start_token: 0
      max_len: 9
      beam_width: 2
      eos_token: 2
  # Two beams end alike for long, and then their first tokens decide.
  - args:
      log_prob_fn: "lambda prefix: torch.tensor([0.55, 0.449, 0.001] if len(prefix) == 1 else [0.997, 0.002, 0.001] if len(prefix) < 10 or prefix[1] else [0.5, 0.499, 0.001]).log()"
      start_token: 0
      max_len: 10
      beam_width: 2
      eos_token: 2
  # An early EOS lies far behind the best beam, and still wins.
  - args:
      log_prob_fn: "lambda prefix: (0.1 * torch.arange(12.0).mul(len(prefix) + int(sum(prefix)) + 1).sin() - 15 * (torch.arange(12) == 11)).log_softmax(-1)"
      start_token: 0
      max_len: 9
      beam_width: 12
      eos_token: 11
hints:
  - Keep two lists of `(total, tokens)` pairs, one for live beams and one for finished ones.
  - In each round, gather the extensions of all the live beams into one list before you sort and cut it.
  - Cut first, and only then set aside the beams that have ended. The winner may be in either list.
equivalent:
  'live, finished = ([(0.0, [start_token])],... -> live, finished = ([(1.0, [start_token])],...': Every total rises alike, so their order stays.
