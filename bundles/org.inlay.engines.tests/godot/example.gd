# Presses keys in the example game, and prints where the hero gets to.
extends SceneTree

var game: Node
var result := {"places": [], "clips": []}

func _initialize() -> void:
	game = load("res://game.tscn").instantiate()
	root.add_child(game)
	await hold("ui_up", 60)
	await hold("ui_up", 10)
	await hold("ui_down", 20)
	await hold("ui_left", 30)
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://screenshot.png")
	await hold("ui_accept", 3)
	print("RESULT ", JSON.stringify(result))
	quit()

func hold(action: String, frames: int) -> void:
	Input.action_press(action)
	for frame in frames:
		await process_frame
	result.places.append([roundi(game.hero.position.x), roundi(game.hero.position.y)])
	result.clips.append(game.art.get_node("Sprite").animation)
	Input.action_release(action)
