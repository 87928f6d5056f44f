class_name SightlineHitboxes
extends Node3D
## Holds an Area3D for each of a character's hitboxes. Put it at the character's feet.
##
## Each area has its row as the metadata "hitbox".

## An exported level has all that stops shots on this layer too.
const SHOT_LAYER := 2

## It is the id of a row of the table "characters".
@export var character_id := ""

@onready var _design: Node = get_node("/root/SightlineDesign")


func _ready() -> void:
	_design.changed.connect(_rebuild)
	_rebuild()


func _rebuild() -> void:
	for old in get_children():
		if old.has_meta("hitbox"):
			old.free()
	for hitbox: Dictionary in _design.rows("hitboxes", {"character": character_id}):
		var collision := CollisionShape3D.new()
		collision.shape = _shape_of(hitbox)
		var area := Area3D.new()
		area.name = hitbox.id
		area.transform = _design.placement(hitbox)
		area.collision_layer = SHOT_LAYER
		area.monitoring = false
		area.set_meta("hitbox", hitbox)
		area.add_child(collision)
		add_child(area)


func _shape_of(hitbox: Dictionary) -> Shape3D:
	match hitbox.shape:
		"sphere":
			var sphere := SphereShape3D.new()
			sphere.radius = hitbox.radius
			return sphere
		"capsule", "cylinder":
			var upright: Shape3D = CapsuleShape3D.new() if hitbox.shape == "capsule" else CylinderShape3D.new()
			upright.radius = hitbox.radius
			upright.height = maxf(hitbox.height, 2 * hitbox.radius if hitbox.shape == "capsule" else 0.0)
			return upright
		"hull":
			var hull := ConvexPolygonShape3D.new()
			hull.points = hitbox.points.map(func(at: Dictionary) -> Vector3: return Vector3(at.x, at.y, at.z))
			return hull
	var box := BoxShape3D.new()
	box.size = _design.vector(hitbox, "size")
	return box
