title: Homework 1
problems:
  scaled: {points: 10, variants: true}
