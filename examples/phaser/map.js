// Draws a map of the export for Phaser, as docs/web.md explains.
function addMap(scene, key) {
  const map = scene.make.tilemap({ key });
  const { layers, pictures, background } = scene.cache.tilemap.get(key).data;
  const tiles = map.addTilesetImage(`${key}/tiles`);
  if (background) scene.add.rectangle(0, 0, map.widthInPixels, map.heightInPixels, background.color, background.alpha).setOrigin(0);
  const addPicture = ({ picture, x, y }) => {
    const frames = pictures[picture].map(frame => ({ key: `${key}/objects`, ...frame }));
    const sprite = scene.add.sprite(x, y, frames[0].key, frames[0].frame);
    if (frames.length > 1) sprite.play(sprite.anims.create({ key: 'loop', frames, repeat: -1 }));
    return sprite;
  };
  for (const layer of layers.filter(layer => layer.visible)) {
    const parts = layer.draws?.map(addPicture) ?? [map.createLayer(layer.name, tiles, layer.offsetx, layer.offsety)];
    parts.forEach(part => part.setBlendMode(layer.mode.toUpperCase()).setScrollFactor(layer.parallaxx, layer.parallaxy));
  }
  return map;
}
