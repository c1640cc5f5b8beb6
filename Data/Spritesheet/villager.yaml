Filename: villager.png
SpriteWidth: 32
SpriteHeight: 32
Author: The Inlay project
License: CC0-1.0
