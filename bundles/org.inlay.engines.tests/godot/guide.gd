# Walks the hero of the guide's script into the inn and out again, and prints each map that it enters.
extends SceneTree

var game := Node2D.new()
var maps := []

func _initialize() -> void:
	game.set_script(load("res://guide.gd"))
	root.add_child(game)
	await hold("ui_left", 5)
	await hold("ui_up", 45)
	await hold("ui_down", 60)
	print("RESULT ", JSON.stringify(maps))
	quit()

func hold(action: String, frames: int) -> void:
	Input.action_press(action)
	for frame in frames:
		await process_frame
		var map: String = game.map.scene_file_path.get_file()
		if maps.is_empty() or maps.back() != map:
			maps.append(map)
	Input.action_release(action)
