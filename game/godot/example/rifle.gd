extends Node3D
## An automatic hitscan weapon. It reads its row at each shot, so a new export shows at once.

## `by` is to the right and up, in radians.
signal kicked(by: Vector2)

const Hitboxes := preload("res://addons/sightline/hitboxes.gd")

var weapon: Dictionary
var rounds: int
var is_pulled := false
var last_hit := ""

var _holder: Node3D
var _wait := 0.0
var _shots_in_burst := 0


func _init(holder: Node3D, row: Dictionary) -> void:
	_holder = holder
	weapon = row
	rounds = weapon.magazine


func _physics_process(delta: float) -> void:
	_wait -= delta
	if _wait > 0:
		return
	if rounds == 0:
		rounds = weapon.magazine
	if not is_pulled:
		_wait = 0
		_shots_in_burst = 0
		return
	_fire()
	rounds -= 1
	_wait += 60 / weapon.rpm if rounds > 0 else weapon.reload_time


func _fire() -> void:
	var bloom: float = minf(weapon.spread_min + weapon.spread_per_shot * _shots_in_burst, weapon.spread_max)
	var off := deg_to_rad(maxf(bloom, weapon.spread_min)) * sqrt(randf())
	var direction := global_basis * Vector3.FORWARD.rotated(Vector3.UP, off).rotated(Vector3.FORWARD, randf() * TAU)
	var shot: int = SightlineTrace.shot(_holder, weapon, global_position, direction)
	var end: Vector3 = global_position + direction * weapon.projectile_range
	var ray := PhysicsRayQueryParameters3D.create(global_position, end, Hitboxes.SHOT_LAYER)
	ray.collide_with_areas = true
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	if not hit.is_empty():
		_land(shot, hit)
	_kick()
	_shots_in_burst += 1


func _land(shot: int, hit: Dictionary) -> void:
	var hitbox: Dictionary = hit.collider.get_meta("hitbox", {})
	var target: Node = hit.collider if hitbox.is_empty() else hit.collider.get_parent().get_parent()
	var impact: int = SightlineTrace.impact(shot, _holder, target, hit.position, hit.normal)
	if hitbox.is_empty():
		return
	var metres := global_position.distance_to(hit.position)
	var amount: float = SightlineDesign.damage(weapon, hitbox, metres)
	last_hit = "%.1f to the %s at %.1f m" % [amount, hitbox.display_name, metres]
	target.hurt(amount, impact, _holder, hitbox)


## The first kicks come once, and the looping ones again and again.
func _kick() -> void:
	var kicks: Array = weapon.recoil_start
	var index := _shots_in_burst
	if index >= kicks.size():
		index -= kicks.size()
		kicks = weapon.recoil_loop
	if not kicks.is_empty():
		var kick: Dictionary = kicks[index % kicks.size()]
		kicked.emit(Vector2(kick.x, kick.y) * weapon.recoil_scale * PI / 180)
