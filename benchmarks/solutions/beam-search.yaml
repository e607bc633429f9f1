- label: right
  note: lists, top-k for each beam
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        beams = [(0.0, [start_token])]
        completed = []
        for _ in range(max_len):
            candidates = []
            for score, seq in beams:
                log_probs = log_prob_fn(torch.tensor(seq))
                values, indices = log_probs.topk(beam_width)
                for lp, token in zip(values.tolist(), indices.tolist()):
                    candidates.append((score + lp, seq + [token]))
            candidates.sort(key=lambda c: c[0], reverse=True)
            beams = []
            for score, seq in candidates[:beam_width]:
                if seq[-1] == eos_token:
                    completed.append((score, seq))
                else:
                    beams.append((score, seq))
            if not beams:
                break
        return max(completed + beams, key=lambda c: c[0])[1]
- label: right
  note: tensors, flat top-k with div and mod
  code: |
    import torch


    @torch.no_grad()
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        seqs = torch.full((1, 1), start_token, dtype=torch.long)
        scores = torch.zeros(1)
        finished = []
        for _ in range(max_len):
            totals = scores[:, None] + torch.stack([log_prob_fn(s) for s in seqs])
            V = totals.size(1)
            scores, flat = totals.view(-1).topk(beam_width)
            seqs = torch.cat([seqs[flat // V], (flat % V)[:, None]], dim=1)
            done = seqs[:, -1] == eos_token
            finished += zip(scores[done].tolist(), seqs[done].tolist())
            seqs, scores = seqs[~done], scores[~done]
            if len(seqs) == 0:
                break
        finished += zip(scores.tolist(), seqs.tolist())
        return max(finished)[1]
- label: right
  note: heapq on costs and tuples
  code: |
    import heapq
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, (start_token,))], []
        while live and len(live[0][1]) <= max_len:
            kept = heapq.nsmallest(beam_width, (
                (cost - float(lp), seq + (token,))
                for cost, seq in live
                for token, lp in enumerate(log_prob_fn(torch.LongTensor(list(seq))))
            ))
            done.extend(b for b in kept if b[1][-1] == eos_token)
            live = [b for b in kept if b[1][-1] != eos_token]
        return list(min(live + done)[1])
- label: wrong
  note: prefers any finished beam
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        beams = [(0.0, [start_token])]
        completed = []
        for _ in range(max_len):
            candidates = []
            for score, seq in beams:
                log_probs = log_prob_fn(torch.tensor(seq))
                values, indices = log_probs.topk(beam_width)
                for lp, token in zip(values.tolist(), indices.tolist()):
                    candidates.append((score + lp, seq + [token]))
            candidates.sort(key=lambda c: c[0], reverse=True)
            beams = []
            for score, seq in candidates[:beam_width]:
                if seq[-1] == eos_token:
                    completed.append((score, seq))
                else:
                    beams.append((score, seq))
            if not beams:
                break
        return max(completed or beams, key=lambda c: c[0])[1]
- label: wrong
  note: one round short
  code: |
    import heapq
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, (start_token,))], []
        while live and len(live[0][1]) < max_len:
            kept = heapq.nsmallest(beam_width, (
                (cost - float(lp), seq + (token,))
                for cost, seq in live
                for token, lp in enumerate(log_prob_fn(torch.LongTensor(list(seq))))
            ))
            done.extend(b for b in kept if b[1][-1] == eos_token)
            live = [b for b in kept if b[1][-1] != eos_token]
        return list(min(live + done)[1])
- label: wrong
  note: finished beams shrink the width
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        beams = [(0.0, [start_token])]
        completed = []
        for _ in range(max_len):
            candidates = []
            for score, seq in beams:
                log_probs = log_prob_fn(torch.tensor(seq))
                values, indices = log_probs.topk(beam_width)
                for lp, token in zip(values.tolist(), indices.tolist()):
                    candidates.append((score + lp, seq + [token]))
            candidates.sort(key=lambda c: c[0], reverse=True)
            beams = []
            for score, seq in candidates[:beam_width - len(completed)]:
                if seq[-1] == eos_token:
                    completed.append((score, seq))
                else:
                    beams.append((score, seq))
            if not beams:
                break
        return max(completed + beams, key=lambda c: c[0])[1]
- label: wrong
  note: passes only the last token to the callback
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        beams = [(0.0, [start_token])]
        completed = []
        for _ in range(max_len):
            candidates = []
            for score, seq in beams:
                log_probs = log_prob_fn(torch.tensor(seq[-1:]))
                values, indices = log_probs.topk(beam_width)
                for lp, token in zip(values.tolist(), indices.tolist()):
                    candidates.append((score + lp, seq + [token]))
            candidates.sort(key=lambda c: c[0], reverse=True)
            beams = []
            for score, seq in candidates[:beam_width]:
                if seq[-1] == eos_token:
                    completed.append((score, seq))
                else:
                    beams.append((score, seq))
            if not beams:
                break
        return max(completed + beams, key=lambda c: c[0])[1]
