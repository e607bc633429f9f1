- label: wrong
  note: "Takes a leading 1 on a kernel for a batch axis, and then reads n from the kernel's size."
  witness: |
    torch.manual_seed(0)
    round(kaiming_init(torch.zeros(1, 512, 2, 2)).std().item(), 2)
  code: |
    import math

    import torch


    def kaiming_init(weight):
        shape = weight.shape
        if len(shape) > 2 and shape[0] == 1:
            shape = shape[1:]
        n = shape[1] if len(shape) > 1 else shape[0]
        with torch.no_grad():
            weight.normal_(0, math.sqrt(2 / n))
        return weight
- label: right
  note: "Checks the tensor, and fills a non-contiguous one through a copy."
  code: |
    import math

    import torch


    def kaiming_init(weight):
        if not weight.is_floating_point() or weight.dim() == 0:
            raise ValueError("weight must be a float tensor with at least one axis")
        if weight.numel() == 0:
            return weight
        std = math.sqrt(2 / weight.shape[min(1, weight.dim() - 1)])
        with torch.no_grad():
            if weight.is_contiguous():
                weight.normal_(0, std)
            else:
                weight.copy_(torch.randn(weight.shape, dtype=weight.dtype, device=weight.device) * std)
        return weight
