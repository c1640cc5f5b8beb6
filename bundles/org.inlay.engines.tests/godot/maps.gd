# Draws and probes each map, and prints what GodotMapsEngineTest checks. The test fills in LATER and STEP.
extends SceneTree

func _initialize():
	Engine.time_scale = 0
	var views = {}
	var result = {}
	for file in DirAccess.get_files_at("res://art/inlay/maps"):
		var map = load("res://art/inlay/maps/" + file).instantiate()
		var bounds = map.get_meta("bounds")
		var view = SubViewport.new()
		view.size = bounds.size
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.add_child(map)
		root.add_child(view)
		views[file.get_basename()] = view
	RenderingServer.set_default_clear_color(Color("204060"))
	await process_frame
	for view in views.values():
		view.canvas_transform = Transform2D(0, -view.get_child(0).get_meta("bounds").position)
	for moment in 2:
		for frame in 2:
			await RenderingServer.frame_post_draw
		for name in views:
			views[name].get_texture().get_image().save_png("res://.shots/%s-%d.png" % [name, moment])
		Engine.time_scale = LATER / 100.0
		await RenderingServer.frame_post_draw
		Engine.time_scale = 0
	for name in views:
		result[name] = blocked(views[name])
	if views.has("mixed"):
		result.objects = objects(views.village.get_child(0), views.mixed.get_child(0))
		result.terrain = terrain()
		result.entities = entities(views.mixed.get_child(0).get_node("Things"))
		await shoot_from_camera(views.far)
		result.feet = {"village": await shoot_characters(views.village, "Scenery"), "grove": await shoot_characters(views.grove, "Things")}
	print("RESULT ", JSON.stringify(result))
	quit()

func blocked(view):
	var space = view.find_world_2d().direct_space_state
	var query = PhysicsPointQueryParameters2D.new()
	var text = ""
	for y in range(0, view.size.y, STEP):
		for x in range(0, view.size.x, STEP):
			query.position = Vector2(x + 0.37, y + 0.61)
			text += "#" if space.intersect_point(query, 1) else "."
	return text

func objects(village, mixed):
	var door = village.get_node("Objects/inn_door")
	var gardener = village.get_node("Objects/gardener")
	return [door.get_class(), str(door.position), door.get_meta("class"), door.get_meta("properties").to,
		village.get_node("Objects/start").get_class(), gardener.scene_file_path,
		mixed.get_meta("class"), mixed.get_node("Things/sign/text").text,
		str(mixed.get_node("Things/route").curve.get_point_position(2)),
		mixed.get_node("Things/guard").get_meta("components").appearance.facing,
		mixed.get_node("Group/Shared").tile_set.resource_path]

func terrain():
	var layer = TileMapLayer.new()
	layer.tile_set = load("res://art/inlay/tilesets/32x32.tres")
	var sets = range(layer.tile_set.get_terrain_sets_count()).map(func(at): return layer.tile_set.get_terrain_name(at, 0))
	var around = [Vector2i(0, -1), Vector2i(1, -1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1), Vector2i(-1, 1), Vector2i(-1, 0), Vector2i(-1, -1)]
	var chosen = []
	for mask in 256:
		var cells = [Vector2i.ZERO]
		for bit in 8:
			if mask >> bit & 1:
				cells.append(around[bit])
		layer.clear()
		layer.set_cells_terrain_connect(cells, sets.find("grass"), 0)
		var at = layer.get_cell_atlas_coords(Vector2i.ZERO)
		chosen.append(at.y * 8 + at.x)
	layer.clear()
	layer.set_cells_terrain_connect([Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 1)], sets.find("moss"), 0)
	var corner = layer.get_cell_atlas_coords(Vector2i.ZERO)
	var data = layer.get_cell_tile_data(Vector2i.ZERO)
	var found = {"grass": chosen, "moss": [corner.y * 8 + corner.x, data.get_collision_polygons_count(0), data.get_custom_data("properties").depth]}
	layer.free()
	return found

func entities(things):
	var found = []
	for name in ["guard", "spark", "hidden", "pilot", "ghost"]:
		var node = things.get_node(name)
		found.append("%s %s %s" % [node.get_class(), node.scene_file_path.get_file(), node.get_node("Collision").shape.size])
	var art = things.get_node("spark/Art")
	art.play("Attack_East")
	for seconds in [0, 0.2]:
		art.get_node("AnimationPlayer").advance(seconds)
	found.append("%s %s" % [art.get_node("Boxes/hit/Shape").shape.size, art.get_node("AnimationPlayer").animation_get_next("Attack_East")])
	return found

func shoot(view, name):
	for frame in 2:
		await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://.shots/%s.png" % name)

func shoot_from_camera(view):
	var camera = Camera2D.new()
	view.add_child(camera)
	view.size = Vector2i(96, 64)
	camera.position = Vector2(120, 88)
	await shoot(view, "camera")

# Fills a layer with characters, which are plain boxes of 6x40 pixels that do not touch, and returns where they stand.
func shoot_characters(view, layer):
	var feet = []
	for x in range(0, view.size.x - 6, 7):
		for y in range(40 + x * 4 % 48, view.size.y, 48):
			var character = Polygon2D.new()
			character.polygon = [Vector2(0, -40), Vector2(6, -40), Vector2(6, 0), Vector2.ZERO]
			character.color = Color.MAGENTA
			character.position = Vector2(x, y)
			view.get_child(0).get_node(layer).add_child(character)
			feet.append([x, y])
	await shoot(view, "characters-" + layer)
	return feet
