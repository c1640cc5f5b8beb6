Filename: blank.png
SpriteWidth: 32
SpriteHeight: 32
