format: 1
engine: sovereign-0.6
tileSize: 32
# The server gives players this animation, so it counts as used.
pinned: [animation/hero]
