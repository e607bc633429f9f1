- label: wrong
  note: "Uses the kernel's size for a depthwise kernel; wrong with over two axes, I = 1 and K > 1."
  witness: |
    torch.manual_seed(0)
    kaiming_init(torch.zeros(256, 1, 3, 3)).std()
  code: |
    import math

    import torch


    def kaiming_init(weight):
        n = weight.shape[0] if weight.dim() == 1 else weight.shape[1]
        if n == 1 and weight.dim() > 2:
            n = weight[0].numel()
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
- label: right
  note: "Validates, fills a contiguous tensor directly, and copies draws into any other."
  code: |
    import math

    import torch


    def kaiming_init(weight):
        if not torch.is_tensor(weight) or not weight.is_floating_point():
            raise TypeError("weight must be a floating-point tensor")
        if weight.dim() == 0:
            raise ValueError("weight needs at least one axis")
        if weight.numel() == 0:
            return weight
        std = math.sqrt(2 / weight.shape[0 if weight.dim() == 1 else 1])
        trainable = weight.requires_grad
        with torch.no_grad():
            if weight.is_contiguous():
                weight.normal_(0, std)
            else:
                weight.copy_(torch.randn(weight.shape, dtype=weight.dtype, device=weight.device) * std)
        assert weight.requires_grad == trainable
        return weight
