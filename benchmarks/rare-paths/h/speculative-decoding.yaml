- label: wrong
  note: "Floors the draft's probability at 1e-8; a drafted token rarer than that is rejected far too often."
  witness: |
    speculative_decode(torch.tensor([[2e-10, 0.6, 0.4]]), torch.tensor([[1e-10, 0.4, 0.6]]), torch.tensor([0]))
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        K = len(draft_tokens)
        rows = torch.arange(K)
        ratio = target_probs[rows, draft_tokens] / draft_probs[rows, draft_tokens].clamp_min(1e-8)
        rejected = (torch.rand(K) >= ratio).nonzero()
        if not len(rejected):
            return draft_tokens.tolist()
        i = int(rejected[0])
        residual = (target_probs[i] - draft_probs[i]).clamp_min(0)
        if residual.sum() <= 0:
            residual = target_probs[i]
        return draft_tokens[:i].tolist() + [int(torch.multinomial(residual, 1))]
