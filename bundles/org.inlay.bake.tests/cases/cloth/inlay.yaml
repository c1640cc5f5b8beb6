format: 1
engine: sovereign-0.6
tileSize: 32
