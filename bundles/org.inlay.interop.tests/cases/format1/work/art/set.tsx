<tileset name='set' tilewidth='4' tileheight='4'><image source='set.png'/></tileset>
