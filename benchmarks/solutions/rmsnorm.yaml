- label: right
  note: divides by the root mean square
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        rms = torch.sqrt(torch.mean(x ** 2, dim=-1, keepdim=True) + eps)
        return x / rms * weight
- label: right
  note: Llama style, rsqrt with a cast
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        dtype = x.dtype
        h = x.to(torch.float32)
        variance = h.pow(2).mean(-1, keepdim=True)
        h = h * torch.rsqrt(variance + eps)
        return weight * h.to(dtype)
- label: right
  note: vector norm with eps as one more channel, float64
  code: |
    import math
    import torch


    def rms_norm(x, weight, eps=1e-6):
        z = x.double()
        d = z.shape[-1]
        extra = z.new_full((*z.shape[:-1], 1), math.sqrt(d * eps))
        length = torch.linalg.vector_norm(torch.cat([z, extra], -1), dim=-1, keepdim=True)
        return (z * (math.sqrt(d) / length) * weight).float()
- label: wrong
  note: eps outside the root
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        rms = torch.sqrt(torch.mean(x ** 2, dim=-1, keepdim=True)) + eps
        return x / rms * weight
- label: wrong
  note: sum for mean
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        rms = torch.sqrt(torch.sum(x ** 2, dim=-1, keepdim=True) + eps)
        return x / rms * weight
- label: wrong
  note: default eps is 1e-5
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-5):
        dtype = x.dtype
        h = x.to(torch.float32)
        variance = h.pow(2).mean(-1, keepdim=True)
        h = h * torch.rsqrt(variance + eps)
        return weight * h.to(dtype)
- label: wrong
  note: reduces axis 1, right only for matrices
  code: |
    import torch


    def rms_norm(x, weight, eps=1e-6):
        dtype = x.dtype
        h = x.to(torch.float32)
        variance = h.pow(2).mean(1, keepdim=True)
        h = h * torch.rsqrt(variance + eps)
        return weight * h.to(dtype)
