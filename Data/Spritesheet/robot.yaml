Filename: robot.png
SpriteWidth: 48
SpriteHeight: 48
Author: The Inlay project
License: CC0-1.0
