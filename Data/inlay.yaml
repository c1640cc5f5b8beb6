format: 2
engine: sovereign-0.6
tileSize: 32
# The server gives players this animation, so it counts as used.
pinned: [animation/hero]
assets:
  types: [Tree, Decor, Hero, World, Effect, Music, Interface]
  tags:
    height: {min: 0, max: 10}
    leaves: {values: {none: 0, some: 1, full: 2}}
    facing: {period: 360}
