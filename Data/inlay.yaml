format: 2
engine: sovereign-0.6
tileSize: 32
# The server gives players this animation, so it counts as used.
pinned: [animation/hero]
assets:
  types: [Tree#1, Decor#2, Hero#3, World#4, Effect#5, Music#6, Interface#7]
  tags:
    height: {number: 1, min: 0, max: 10}
    leaves: {number: 2, values: {none: 0, some: 1, full: 2}}
    facing: {number: 3, period: 360}
  nextTypeNumber: 8
  nextTagNumber: 4
