extends Node3D
## A firing range. Its level, its actors and all their numbers come from range.sightline.

const Player := preload("player.gd")
const Target := preload("target.gd")
const SCENE := "range"

var player: Player
var targets: Dictionary[String, Target] = {}

@onready var _status: Label = $Status


func _ready() -> void:
	SightlineTrace.set_scene(SightlineDesign.row("scenes", SCENE).display_name)
	for actor in SightlineDesign.rows("actors", {"scene": SCENE}):
		var node: Node3D
		if actor.weapons.is_empty():
			node = Target.new(actor)
			targets[actor.display_name] = node
		else:
			node = Player.new(actor)
			player = node
		node.transform = SightlineDesign.placement(actor)
		add_child(node)
		SightlineTrace.track(node, actor.display_name, actor.team)


func _process(_delta: float) -> void:
	var rifle := player.rifle
	var lines: Array[String] = [
		"%s: %d of %d" % [rifle.weapon.display_name, rifle.rounds, rifle.weapon.magazine],
		rifle.last_hit,
		"Click to play, and fire. W, A, S and D walk. Esc frees the mouse.",
	]
	_status.text = "\n".join(lines)
