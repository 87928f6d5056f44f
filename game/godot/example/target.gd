extends Node3D
## Stands to be shot at, and gets up again after it dies.

const Hitboxes := preload("res://addons/sightline/hitboxes.gd")
const SECONDS_DOWN := 1.0

var health: float

var _character: Dictionary
var _hitboxes := Hitboxes.new()
var _label := Label3D.new()


func _init(actor: Dictionary) -> void:
	_character = SightlineDesign.row("characters", actor.character)
	health = _character.health
	_hitboxes.character_id = actor.character
	_hitboxes.child_entered_tree.connect(_show_hitbox)
	add_child(_hitboxes)
	_label.position.y = _character.height + 0.1
	_label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	_label.fixed_size = true
	_label.pixel_size = 0.0007
	_label.vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	_label.no_depth_test = true
	add_child(_label)


func _process(_delta: float) -> void:
	_label.text = "%d" % ceili(health)


func hurt(amount: float, cause: int, attacker: Node3D, hitbox: Dictionary) -> void:
	health -= amount
	var more := {"actor": attacker, "part": hitbox.display_name}
	var damage: int = SightlineTrace.damage(cause, self, amount, health, more)
	if health > 0:
		return
	SightlineTrace.record("death", {"cause": damage, "target": self, "killer": attacker})
	_set_standing(false)
	await get_tree().create_timer(SECONDS_DOWN, false, true).timeout
	health = _character.health
	_set_standing(true)
	SightlineTrace.record("rise", {"actor": self, "health": health})


## A disabled area is taken out of the physics world.
func _set_standing(is_standing: bool) -> void:
	visible = is_standing
	_hitboxes.process_mode = Node.PROCESS_MODE_INHERIT if is_standing else Node.PROCESS_MODE_DISABLED


func _show_hitbox(area: Area3D) -> void:
	var look := StandardMaterial3D.new()
	look.albedo_color = Color.ORANGE_RED if area.get_meta("hitbox").multiplier > 1 else Color.GOLDENROD
	var shown := MeshInstance3D.new()
	shown.mesh = area.get_child(0).shape.get_debug_mesh()
	shown.material_override = look
	area.add_child.call_deferred(shown)
