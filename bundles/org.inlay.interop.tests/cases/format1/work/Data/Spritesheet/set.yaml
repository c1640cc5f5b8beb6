Filename: set.png
SpriteWidth: 4
SpriteHeight: 4
License: CC0-1.0
