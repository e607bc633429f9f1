- label: wrong
  note: Guesses channels-last when the last axis equals in_channels, which happens when img_size == in_channels.
  witness: |
    m=PatchEmbedding(3,3,3,1); x=torch.randn(1,3,3,3); m(x)-m.proj(x.flatten(1))
  code: |
    from torch import nn
    import torch.nn.functional as F

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.p, self.c, self.num_patches = patch_size, in_channels, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)
        def forward(self, x):
            if x.shape[-1] == self.c:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.p, stride=self.p).mT)
