Filename: caped.png
SpriteWidth: 16
SpriteHeight: 16
License: CC0-1.0
