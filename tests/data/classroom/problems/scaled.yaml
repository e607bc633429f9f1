title: Scaled
parameters:
  factor: [2, 3, 5]
statement: Multiply `x` by {{ factor }}.
signature: scaled(x)
sizes:
  N: {min: 1, max: 20}
arguments:
  x: {type: array, shape: [N]}
returns: A tensor like `x`.
groups:
  values:
  length 7919: {with: {N: 7919}, hidden: true, cases: 3}
