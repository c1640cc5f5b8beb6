# The sample's hero walks through the village. The arrow keys move, and Space attacks.
extends Node2D

const Inlay = preload("art/inlay/inlay.gd")
const Hero = Inlay.CLIPS_HERO
const SPEED = 90
# For each direction: standing, walking and attacking.
const CLIPS = {
	Vector2.DOWN: [Hero.DEFAULT_SOUTH, Hero.MOVING_SOUTH, Hero.ATTACK_SOUTH],
	Vector2.UP: [Hero.DEFAULT_NORTH, Hero.MOVING_NORTH, Hero.ATTACK_NORTH],
	Vector2.LEFT: [Hero.DEFAULT_WEST, Hero.MOVING_WEST, Hero.ATTACK_WEST],
	Vector2.RIGHT: [Hero.DEFAULT_EAST, Hero.MOVING_EAST, Hero.ATTACK_EAST],
}

var village: Node2D = Inlay.resource(Inlay.MAPS.VILLAGE).instantiate()
var art: Node2D = Inlay.resource(Inlay.ANIMATIONS.HERO).instantiate()
var hero := CharacterBody2D.new()
var facing := Vector2.DOWN

func _ready() -> void:
	add_child(village)
	var feet := CollisionShape2D.new()
	feet.shape = CircleShape2D.new()
	feet.shape.radius = 6
	hero.add_child(feet)
	hero.add_child(art)
	hero.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	hero.position = village.get_node("Objects/start").position
	# The children of a y-sorted layer pass behind its trees and houses.
	var scenery := village.get_node("Scenery")
	scenery.add_child(hero)
	village.get_node("Objects/gardener").reparent(scenery)
	var sound := AudioStreamPlayer.new()
	sound.stream = Inlay.resource(Inlay.SOUNDS.CHIME)
	add_child(sound)
	art.event.connect(func(event): if event == Inlay.EVENTS.SWING: sound.play())

func _physics_process(_delta: float) -> void:
	if art.get_node("AnimationPlayer").current_animation == CLIPS[facing][2]:
		return
	if Input.is_action_just_pressed("ui_accept"):
		art.play(CLIPS[facing][2])
		return
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if way:
		facing = Vector2(signf(way.x), 0) if way.x else Vector2(0, signf(way.y))
	art.play(CLIPS[facing][1 if way else 0])
	hero.velocity = way * SPEED
	hero.move_and_slide()
	var bounds: Rect2 = village.get_meta("bounds")
	hero.position = hero.position.clamp(bounds.position, bounds.end)
