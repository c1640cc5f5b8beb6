Filename: bolt.png
SpriteWidth: 16
SpriteHeight: 16
Author: The Inlay project
License: CC0-1.0
