- label: right
  note: "A path when nothing is clipped, a safe clamp on the log-ratio, and a one-action path."
  code: |
    import torch

    def ppo_loss(new_logps, old_logps, advantages, clip_ratio=0.2):
        assert new_logps.shape == old_logps.shape == advantages.shape
        A = advantages.detach().double()
        ratio = (new_logps.double() - old_logps.detach()).clamp(-60, 60).exp()
        gain = ratio * A
        if (ratio.detach() - 1).abs().max() >= clip_ratio:
            gain = torch.minimum(gain, ratio.clamp(1 - clip_ratio, 1 + clip_ratio) * A)
        return -(gain[0] if len(gain) == 1 else gain.mean()).float()
