# Plays the export for 0.6 seconds at 100 frames a second, and prints what GodotEngineTest checks.
extends SceneTree

const Inlay = preload("art/inlay/inlay.gd")
const CELL = 128

var view := SubViewport.new()
var result := {"events": [], "attack": [], "hits": [], "loaded": 0}

func _initialize() -> void:
	await process_frame
	view.size = Vector2i(4 * CELL, 4 * CELL)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	root.add_child(view)
	var background := ColorRect.new()
	background.color = Color("204060")
	background.size = view.size
	place(background, Vector2.ZERO)
	read_resources()
	show_assets()
	show_clip(0, "hero", Inlay.CLIPS_HERO.MOVING_EAST)
	var east := show_clip(1, "odd", Inlay.CLIPS_ODD.DEFAULT_EAST)
	var west := show_clip(2, "odd", Inlay.CLIPS_ODD.DEFAULT_WEST)
	show_clip(3, "robot", Inlay.CLIPS_ROBOT.DEFAULT_SOUTH)
	var hero := start_attack()
	listen(hero)
	listen(west)
	var skiff: Node = place(Inlay.resource(Inlay.ENTITIES.SKIFF).instantiate(), Vector2(-500, 0))
	for frame in range(1, 46):
		await RenderingServer.frame_post_draw
		var sprite: AnimatedSprite2D = hero.get_node("Sprite")
		var state := "%s %d %s" % [sprite.animation, sprite.frame, area(hero.get_node(Inlay.BOXES.HIT).get_child(0))]
		if frame > 1 and state not in result.attack:
			result.attack.append(state)
		if frame == 5:
			result.markers = [markers(east), markers(west)]
		if frame in [5, 34]:
			view.get_texture().get_image().save_png("res://at%d.png" % (frame * 10))
	var fields: Dictionary = skiff.get_meta("components")
	result.entity = "%s %s %s %s %s %s %s" % [skiff.get_class(), skiff.get_node("Art/Sprite").animation, area(skiff.get_node("Collision")),
		fields.health.max, fields.collision.damage, fields.appearance.animation, fields.has("movement")]
	print("RESULT ", JSON.stringify(result))
	quit()

func place(node: Node, at: Vector2) -> Node:
	node.position = at
	view.add_child(node)
	return node

func read_resources() -> void:
	for group in [Inlay.ANIMATIONS, Inlay.SPRITE_FRAMES, Inlay.ENTITIES, Inlay.SOUNDS, Inlay.FONTS, Inlay.BITMAPS,
			Inlay.BITMAP_SCENES, Inlay.TILESETS, Inlay.SPRITESHEETS, Inlay.WORLD_MAPS]:
		for path in group.get_script_constant_map().values():
			var resource := Inlay.resource(path)
			if resource is PackedScene:
				resource.instantiate().free()
			result.loaded += 1
	var frames: SpriteFrames = Inlay.resource(Inlay.SPRITE_FRAMES.ODD)
	var clip := Inlay.CLIPS_ODD.DEFAULT_WEST
	result.clips = frames.get_animation_names()
	result.millis = range(frames.get_frame_count(clip)).map(
		func(index): return roundi(1000 * frames.get_frame_duration(clip, index) / frames.get_animation_speed(clip)))
	result.loops = [frames.get_animation_loop(clip), Inlay.resource(Inlay.SPRITE_FRAMES.HERO).get_animation_loop(Inlay.CLIPS_HERO.ATTACK_EAST)]
	var chime: AudioStreamWAV = Inlay.resource(Inlay.SOUNDS.CHIME)
	result.soundLoops = [chime.loop_mode == AudioStreamWAV.LOOP_FORWARD, Inlay.resource(Inlay.SOUNDS.LULLABY).loop]
	result.chimeMillis = roundi(chime.get_length() * 1000)

func show_assets() -> void:
	var font: FontFile = Inlay.resource(Inlay.FONTS.SPROUT)
	result.font = [roundi(font.get_height()), roundi(font.get_string_size("g").x)]
	var label := Label.new()
	label.text = "g"
	label.add_theme_font_override("font", font)
	place(label, Vector2(8, 2 * CELL))
	var oak := Sprite2D.new()
	oak.texture = Inlay.resource(Inlay.BITMAPS.OAK)
	oak.centered = false
	place(oak, Vector2(CELL, 2 * CELL))
	place(Inlay.resource(Inlay.BITMAP_SCENES.OAK).instantiate(), Vector2(2.5 * CELL, 3 * CELL))
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = Inlay.resource(Inlay.SPRITESHEETS.ODDS)
	sprite.frame = 2
	place(sprite, Vector2(3.5, 2.5) * CELL)
	var layer := TileMapLayer.new()
	layer.tile_set = Inlay.resource(Inlay.TILESETS.LITTER)
	var source := layer.tile_set.get_source(0)
	result.tiles = source.get_tiles_count()
	layer.set_cell(Vector2i.ZERO, 0, source.get_tile_id(result.tiles - 1))
	place(layer, Vector2(0, 3 * CELL))

# Shows the scene in the first row, and its SpriteFrames alone in the second.
func show_clip(column: int, animation: String, clip: String) -> Node:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = Inlay.resource("animations/%s.tres" % animation)
	place(sprite, Vector2(column + 0.5, 1.5) * CELL).play(clip)
	var scene := place(Inlay.resource("animations/%s.tscn" % animation).instantiate(), Vector2(column + 0.5, 0.5) * CELL)
	scene.play(clip)
	return scene

func start_attack() -> Node:
	var hero := place(Inlay.resource(Inlay.ANIMATIONS.HERO).instantiate(), Vector2(-200, 0))
	hero.play(Inlay.CLIPS_HERO.ATTACK_EAST)
	place(Inlay.resource(Inlay.ENTITIES.VILLAGER).instantiate(), Vector2(-185, -5))
	hero.get_node(Inlay.BOXES.HIT).body_entered.connect(func(_body): result.hits.append("frame %d" % hero.get_node("Sprite").frame))
	return hero

func listen(scene: Node) -> void:
	scene.event.connect(func(event): result.events.append("%s %d %s" % [scene.scene_file_path.get_file().get_basename(), scene.get_node("Sprite").frame, event]))

func markers(scene: Node) -> String:
	var point: Marker2D = scene.get_node(Inlay.POINTS.TIx2ExP)
	return "%s %s %s" % [area(scene.get_node(Inlay.BOXES.A___B).get_child(0)), point.position, point.visible]

func area(shape: CollisionShape2D) -> String:
	return "off" if shape.disabled else str(Rect2(shape.position - shape.shape.size / 2, shape.shape.size))
