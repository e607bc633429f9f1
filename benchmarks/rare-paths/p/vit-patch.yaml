- label: wrong
  note: An input whose last axis equals in_channels is taken for channels-last, which misfires when img_size equals in_channels.
  witness: |
    torch.manual_seed(0)
    PatchEmbedding(3, 3, 3, 2)(torch.arange(27.).view(1, 3, 3, 3)).detach()  # expected: tensor([[[5.6844, 4.1175]]])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)
        def forward(self, x):
            if x.shape[-1] == self.C:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.P, stride=self.P).transpose(1, 2))
