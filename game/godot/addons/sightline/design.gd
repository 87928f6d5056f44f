extends Node
## The autoload SightlineDesign. It holds what Sightline exported, and takes up each new export while the game runs.
##
## A row is a Dictionary with a key for each column. It stays the same Dictionary when its numbers change, so a script
## may keep it.

## It is emitted after a new export has been taken up.
signal changed
## It is emitted before that, for each scene whose level is new.
signal level_changed(scene_id: String)

const Settings := preload("settings.gd")
const SECONDS_BETWEEN_LOOKS := 0.2

var _checksums: Dictionary = {}
var _tables: Dictionary[String, Dictionary] = {}
var _curves: Dictionary[String, Curve] = {}


func _init() -> void:
	_take_up_export()
	if _checksums.is_empty():
		push_warning("Sightline: %s holds no export. Choose File > Export > Export for Godot." % _path_of(""))


func _ready() -> void:
	if not OS.is_debug_build():
		return
	var timer := Timer.new()
	timer.process_mode = Node.PROCESS_MODE_ALWAYS
	timer.ignore_time_scale = true
	timer.timeout.connect(_take_up_export)
	add_child(timer)
	timer.start(SECONDS_BETWEEN_LOOKS)


## Returns the row of a table, such as "weapons", that has this id.
func row(table: String, id: String) -> Dictionary:
	var by_id: Dictionary = _tables.get(table, {})
	if not by_id.has(id):
		push_error('Sightline: the table "%s" has no row "%s". It has %s.' % [table, id, by_id.keys()])
	return by_id.get(id, {})


## Returns the rows that have these values, such as {"scene": "range", "kind": "spawn"}.
func rows(table: String, having: Dictionary = {}) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for each: Dictionary in _tables.get(table, {}).values():
		if having.keys().all(func(column: String) -> bool: return each.get(column) == having[column]):
			found.append(each)
	return found


## Returns a curve's value at a distance. A column whose name ends in "_curve" holds the id.
func sample(curve_id: String, metres: float) -> float:
	var curve := _curves[curve_id]
	return curve.sample(inverse_lerp(curve.get_meta("min_distance"), curve.get_meta("max_distance"), metres))


## Returns the damage of one projectile that has met nothing on its way, before dice, shields and armour.
func damage(weapon: Dictionary, hitbox: Dictionary, metres: float) -> float:
	var multiplier: float = hitbox.multiplier
	for own: Dictionary in weapon.part_multipliers:
		if own.name == hitbox.display_name:
			multiplier = own.value
	var amount := sample(weapon.damage_curve, metres) * multiplier
	if weapon.rounding == "none":
		return amount
	# A curve holds floats, which may fall a hair short of a whole number.
	return floorf(amount + (0.5 if weapon.rounding == "nearest" else 0.0) + 1e-4)


## Returns a scene's level, with its collision and its markers. SightlineLevel keeps one up to date.
func level(scene_id: String) -> Node3D:
	var scene: PackedScene = _load("level_%s.tscn" % scene_id)
	return scene.instantiate() if scene else null


## Returns the vector that three columns hold, such as position_x, position_y and position_z.
func vector(of: Dictionary, field: String) -> Vector3:
	return Vector3(of[field + "_x"], of[field + "_y"], of[field + "_z"])


## Returns where a marker, a pickup, an actor, a charge or a hitbox is, and how it is turned.
func placement(of: Dictionary) -> Transform3D:
	var angles := vector(of, "rotation") if of.has("rotation_x") else Vector3(of.get("yaw", 0.0), 0, 0)
	# Sightline's angles are a compass heading, a pitch and a roll to the right.
	var turn := Basis.from_euler(Vector3(angles.y, -angles.x, -angles.z) * PI / 180)
	return Transform3D(turn, vector(of, "position"))


func _take_up_export() -> void:
	# Sightline writes this file last.
	var manifest: JSON = _load("design.json") if ResourceLoader.exists(_path_of("design.json")) else null
	if manifest == null or manifest.data.files == _checksums:
		return
	var before := _checksums
	_checksums = manifest.data.files
	var levels: Array[String] = []
	for file: String in _checksums:
		if before.get(file) == _checksums[file]:
			continue
		match file.get_extension():
			"json":
				_take_up_table(file.get_basename(), (_load(file) as JSON).data)
			"tres":
				_curves[file.get_basename()] = _load(file)
			"tscn":
				levels.append(file.get_basename().trim_prefix("level_"))
	for scene_id in levels:
		level_changed.emit(scene_id)
	changed.emit()


func _take_up_table(table: String, exported: Array) -> void:
	var old: Dictionary = _tables.get(table, {})
	_tables[table] = {}
	for each: Dictionary in exported:
		var kept: Dictionary = old.get(each.id, {})
		kept.merge(each, true)
		_tables[table][each.id] = kept


func _load(file: String) -> Resource:
	return ResourceLoader.load(_path_of(file), "", ResourceLoader.CACHE_MODE_IGNORE)


func _path_of(file: String) -> String:
	return Settings.design_folder().path_join(file)
