extends Node
## The autoload SightlineTrace. It writes what happens in the game to trace.jsonl, which Sightline plays as it grows.
##
## Each function that records an event returns its id, which a later event can give as its cause. Places are global.
## The file is begun by the first event, and never in a release build.

const Settings := preload("settings.gd")

var _file: FileAccess
var _has_begun := false
var _time := 0.0
var _last_id := 0
var _names: Dictionary[Node, String] = {}
var _poses: Dictionary[Node3D, Transform3D] = {}
var _header: Dictionary = {"sightline_trace": 1, "axes": "godot", "actors": {}}


func _ready() -> void:
	# It comes after all that moves an actor.
	process_physics_priority = 1 << 30


func _physics_process(delta: float) -> void:
	_record_poses()
	_time += delta
	if _file:
		_file.flush()


## Names the design's scene that the game is played in. Call it before the first event.
func set_scene(display_name: String) -> void:
	_header.scene = display_name


## Follows an actor, whose origin is at its feet and who looks along its -Z.
func track(actor: Node3D, display_name: String, team := "") -> void:
	_names[actor] = display_name
	actor.tree_exiting.connect(_forget.bind(actor), CONNECT_ONE_SHOT)
	if not team.is_empty():
		_header.actors[display_name] = {"team": team}


## Records one projectile. `weapon` is its row.
func shot(actor: Node3D, weapon: Dictionary, from: Vector3, direction: Vector3) -> int:
	_record_poses()
	return record("shot", {"actor": actor, "weapon": weapon.display_name, "from": from, "direction": direction})


## `actor` fired the shot. `target` is another actor, or the body that was hit.
func impact(cause: int, actor: Node3D, target: Node, position: Vector3, normal: Vector3) -> int:
	return record("impact", {"cause": cause, "actor": actor, "target": target, "position": position, "normal": normal})


## `explosive` is its row. `actor` may be null.
func explosion(actor: Node3D, explosive: Dictionary, position: Vector3) -> int:
	_record_poses()
	return record("explosion", {"actor": actor, "explosive": explosive.display_name, "position": position})


## `health` is what the target has afterwards. `more` may have the attacking "actor", the "part" and the "armor" left.
func damage(cause: int, target: Node3D, amount: float, health: float, more: Dictionary = {}) -> int:
	return record("damage", more.merged({"cause": cause, "target": target, "amount": amount, "health": health}))


## Records any event, such as a "death" or a "rise". A field may be a Vector3, or a node, which gives its name.
func record(type: String, fields: Dictionary = {}) -> int:
	_last_id += 1
	var line: Dictionary = {"id": _last_id, "time": _time, "type": type}
	for key: String in fields:
		var value: Variant = fields[key]
		if value is Vector3:
			line[key] = [value.x, value.y, value.z]
		elif value is Node:
			line[key] = _name_of(value)
		elif value != null:
			line[key] = value
	_write(line)
	return _last_id


func _name_of(node: Node) -> String:
	return _names.get(node, str(node.get_meta("display_name", node.name)))


func _forget(actor: Node3D) -> void:
	_names.erase(actor)
	_poses.erase(actor)


func _record_poses() -> void:
	for actor: Node3D in _names:
		if _poses.get(actor) != actor.global_transform:
			_poses[actor] = actor.global_transform
			var angles := actor.global_rotation_degrees
			record("pose", {"actor": actor, "position": actor.global_position, "yaw": angles.y, "pitch": angles.x})


func _write(line: Dictionary) -> void:
	if not _has_begun and OS.is_debug_build():
		_begin()
	if _file:
		_file.store_line(JSON.stringify(line, "", false, true))


func _begin() -> void:
	_has_begun = true
	Settings.make_exchange_folder()
	var path := Settings.exchange_folder().path_join("trace.jsonl")
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		push_warning("Sightline: could not write %s: %s." % [path, error_string(FileAccess.get_open_error())])
		return
	print("Sightline: the trace is in ", path)
	_header.tick_rate = Engine.physics_ticks_per_second
	_write(_header)
