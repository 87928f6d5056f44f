class_name SightlineLevel
extends Node3D
## Holds one scene's level, and swaps it for the new one each time that Sightline exports it.

## It is the id of a row of the table "scenes".
@export var scene_id := ""

var _level: Node3D

@onready var _design: Node = get_node("/root/SightlineDesign")


func _ready() -> void:
	_design.level_changed.connect(_rebuild)
	_rebuild(scene_id)


func _rebuild(changed_id: String) -> void:
	if changed_id != scene_id:
		return
	if _level:
		_level.free()
	_level = _design.level(scene_id)
	if _level:
		add_child(_level)
