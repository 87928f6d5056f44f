@tool
extends RefCounted
## Writes a scene's collision, spawns and markers as a glTF file that Sightline imports and follows.
##
## Boxes, round shapes and hulls stay what they are, in the file's extras. Only triangles become glTF meshes.

const MARKER_KINDS: Array[String] = ["spawn", "objective", "hazard", "place"]
## A WorldBoundaryShape3D has no end, so a slab of this size stands in for it.
const BOUNDARY_SIZE := Vector3(200, 1, 200)
const USUAL_DOOR_SECONDS := 1.0
## These are the two triangles of a height map's cell.
const CELL_CORNERS: Array[Vector2i] = [
	Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)
]

## Each says what was left out.
var warnings := PackedStringArray()

var _scene: Node
var _things: Array[Dictionary] = []
var _materials: Dictionary[String, bool] = {}
var _names: Dictionary[String, bool] = {}
var _meshes: Dictionary[String, PackedVector3Array] = {}


## The scene must be in the tree.
func _init(scene: Node) -> void:
	_scene = scene
	_add(scene)


func has_collision() -> bool:
	return count_of("objects") > 0


## `table` is "objects" or "markers".
func count_of(table: String) -> int:
	return _things.filter(func(thing: Dictionary) -> bool: return thing.table == table).size()


## It writes a draft and renames that, so Sightline never reads half of a file.
func save(path: String) -> Error:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path + ".draft", FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	var is_written := file.store_string(JSON.stringify(_gltf(), "", false))
	file.close()
	return DirAccess.rename_absolute(path + ".draft", path) if is_written else ERR_FILE_CANT_WRITE


func _add(node: Node) -> void:
	if node is CharacterBody3D or node.get_meta("sightline_skip", false):
		return
	var kind := _marker_kind_of(node)
	if not kind.is_empty():
		_add_marker(node, kind)
	elif (node is StaticBody3D or node is RigidBody3D) and node.collision_layer != 0:
		_add_body(node)
	elif node is CSGShape3D and node.is_root_shape() and node.use_collision:
		_add_shape(node, _name_of(node), node.bake_collision_shape(), node.global_transform)
	elif node is GridMap and node.mesh_library:
		_add_cells(node)
	for child in node.get_children():
		_add(child)


func _add_body(body: CollisionObject3D) -> void:
	var parts := body.get_children().filter(
		func(part: Node) -> bool: return (part is CollisionShape3D or part is CollisionPolygon3D) and not part.disabled
	)
	for part: Node3D in parts:
		var name := _name_of(_node_standing_for(body) if parts.size() == 1 else part)
		if part is CollisionShape3D:
			_add_shape(body, name, part.shape, part.global_transform)
			continue
		for outline in Geometry2D.decompose_polygon_in_convex(part.polygon):
			var prism := ConvexPolygonShape3D.new()
			var half: float = part.depth / 2
			for at in outline:
				prism.points += PackedVector3Array([Vector3(at.x, at.y, half), Vector3(at.x, at.y, -half)])
			_add_shape(body, name, prism, part.global_transform)


func _add_cells(map: GridMap) -> void:
	for cell in map.get_used_cells():
		var turn := map.get_cell_item_basis(cell).scaled(Vector3.ONE * map.cell_scale)
		var place := map.global_transform * Transform3D(turn, map.map_to_local(cell))
		# The list has each shape, and then its transform.
		var shapes := map.mesh_library.get_item_shapes(map.get_cell_item(cell))
		for index in range(0, shapes.size(), 2):
			_add_shape(map, "%s %s" % [_name_of(map), cell], shapes[index], place * shapes[index + 1])


func _add_shape(body: Node, wanted_name: String, shape: Shape3D, place: Transform3D) -> void:
	var name := _free_name(wanted_name)
	var fields := _form_of(shape, place)
	if fields.is_empty():
		var corners := place * _triangles_of(shape)
		if corners.is_empty():
			warnings.append("%s is left out, since it has no shape that Sightline can take." % name)
			return
		# Godot's triangles run clockwise, unless they are mirrored.
		if place.basis.determinant() > 0:
			corners.reverse()
		_meshes[name] = corners
	fields.material = str(body.get_meta("material", ""))
	_materials[fields.material] = true
	var named := _node_standing_for(body)
	if named != _scene and named.get_parent() != _scene:
		fields.group = _name_of(named.get_parent())
	if body is RigidBody3D:
		fields.mass = body.mass
	var door: Variant = body.get_meta("door", false)
	if door:
		fields.door = door if door is float or door is int else USUAL_DOOR_SECONDS
	_things.append({"table": "objects", "name": name, "fields": fields})


## Returns no fields for a shape that has only triangles.
func _form_of(shape: Shape3D, place: Transform3D) -> Dictionary:
	var scale := place.basis.get_scale().abs()
	var form: Dictionary = {"position": _list_of(place.origin), "rotation": _angles_of(place.basis)}
	if shape is WorldBoundaryShape3D:
		var plane: Plane = place * shape.plane
		var slab := BoxShape3D.new()
		slab.size = BOUNDARY_SIZE
		var middle := plane.project(place.origin) - plane.normal * BOUNDARY_SIZE.y / 2
		return _form_of(slab, Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), middle))
	if shape is BoxShape3D and place.basis.scaled_local(scale.inverse()).is_conformal():
		return form.merged({"shape": "box", "size": _list_of(shape.size * scale)})
	if shape is SphereShape3D:
		return form.merged({"shape": "sphere", "radius": _rounded(shape.radius * scale.x)})
	if shape is CapsuleShape3D or shape is CylinderShape3D:
		form.shape = "capsule" if shape is CapsuleShape3D else "cylinder"
		return form.merged({"radius": _rounded(shape.radius * scale.x), "height": _rounded(shape.height * scale.y)})
	if shape is BoxShape3D or shape is ConvexPolygonShape3D:
		var points: Array = Array(shape.points) if shape is ConvexPolygonShape3D else _corners_of(shape.size)
		points = points.map(func(point: Vector3) -> Array: return _list_of(place.basis * point))
		return {"shape": "hull", "position": form.position, "points": points}
	return {}


func _corners_of(size: Vector3) -> Array:
	return range(8).map(AABB(-size / 2, size).get_endpoint)


func _triangles_of(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	var corners := PackedVector3Array()
	if shape is HeightMapShape3D:
		var heights: PackedFloat32Array = shape.map_data
		var middle := Vector3(shape.map_width - 1, 0, shape.map_depth - 1) / 2
		for z: int in shape.map_depth - 1:
			for x: int in shape.map_width - 1:
				for step in CELL_CORNERS:
					var at := Vector2i(x, z) + step
					corners.append(Vector3(at.x, heights[at.y * shape.map_width + at.x], at.y) - middle)
	return corners


## A node says what it is by its metadata "kind", by a group, or by a word in its name. A Marker3D is at least a place.
func _marker_kind_of(node: Node) -> String:
	if not (node is Marker3D or node is Area3D or (node.get_class() == "Node3D" and node.get_child_count() == 0)):
		return ""
	for kind in MARKER_KINDS:
		if str(node.get_meta("kind", "")) == kind:
			return kind
	for kind in MARKER_KINDS:
		if node.is_in_group(kind) or kind in _words_in(node.name):
			return kind
	return "place" if node is Marker3D else ""


func _add_marker(node: Node3D, kind: String) -> void:
	var fields: Dictionary = {"kind": kind, "position": _list_of(node.global_position)}
	fields.yaw = _angles_of(node.global_basis)[0]
	for team: String in ["red", "blue"]:
		if node.is_in_group(team) or team in _words_in(node.name):
			fields.team = team
	fields.team = str(node.get_meta("team", fields.get("team", "")))
	var zones := node.get_children().filter(func(part: Node) -> bool: return part is CollisionShape3D and part.shape)
	for zone: CollisionShape3D in zones:
		var box := zone.shape.get_debug_mesh().get_aabb()
		fields.size = _list_of(box.size * zone.global_basis.get_scale().abs())
		fields.position = _list_of(zone.global_transform * (box.get_center() + Vector3.DOWN * box.size.y / 2))
		fields.yaw = _angles_of(zone.global_basis)[0]
		_things.append({"table": "markers", "name": _free_name(_name_of(node)), "fields": fields.duplicate()})
	if zones.is_empty():
		_things.append({"table": "markers", "name": _free_name(_name_of(node)), "fields": fields})


func _words_in(name: String) -> PackedStringArray:
	return name.capitalize().to_lower().split(" ")


## Godot puts the body that it generates for a mesh under that mesh, and names it after its class.
func _node_standing_for(body: Node) -> Node:
	var is_generated := body != _scene and body.get_parent() is MeshInstance3D and body.name == body.get_class()
	return body.get_parent() if is_generated else body


## Sightline knows a thing by its name, so that comes from the node's path and not from its order.
func _name_of(node: Node) -> String:
	var path := str(node.name) if node == _scene else str(_scene.get_path_to(node)).replace("/", " ")
	return str(node.get_meta("display_name", path))


func _free_name(wanted: String) -> String:
	var name := wanted
	var number := 1
	while _names.has(name):
		number += 1
		name = "%s %d" % [wanted, number]
	_names[name] = true
	return name


## Returns a compass heading, a pitch and a roll to the right.
func _angles_of(basis: Basis) -> Array:
	var turn := basis.get_rotation_quaternion().get_euler() * 180 / PI
	return [-turn.y, turn.x, -turn.z].map(func(degrees: float) -> float: return snappedf(degrees, 0.001) + 0.0)


func _list_of(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z].map(_rounded)


## Godot's floats would otherwise show as long fractions.
func _rounded(metres: float) -> float:
	return snappedf(metres, 0.0001) + 0.0


func _gltf() -> Dictionary:
	const FLOATS := 5126
	var things: Array[Dictionary] = []
	for material in _materials:
		if not material.is_empty():
			things.append({"table": "materials", "name": material, "fields": {}})
	var gravity := _rounded(ProjectSettings.get_setting("physics/3d/default_gravity"))
	things.append({"table": "scene", "name": _scene.name, "fields": {"gravity": gravity}})
	# A scene needs a node, even if it has no triangles.
	var root: Dictionary = {"name": _scene.name, "extras": {"sightline": "group"}}
	var gltf: Dictionary = {"asset": {"version": "2.0", "generator": "Sightline"}, "scene": 0, "nodes": [root]}
	gltf.scenes = [{"nodes": [0], "extras": {"sightline_settings": things + _things}}]
	for name in _meshes:
		var corners := _meshes[name]
		var bytes := corners.to_byte_array()
		var bounds := AABB(corners[0], Vector3.ZERO)
		for corner in corners:
			bounds = bounds.expand(corner)
		var index: int = gltf.nodes.size() - 1
		var uri := "data:application/octet-stream;base64," + Marshalls.raw_to_base64(bytes)
		var accessor := {"bufferView": index, "componentType": FLOATS, "count": corners.size(), "type": "VEC3"}
		gltf.get_or_add("buffers", []).append({"uri": uri, "byteLength": bytes.size()})
		gltf.get_or_add("bufferViews", []).append({"buffer": index, "byteLength": bytes.size()})
		accessor.merge({"min": _list_of(bounds.position), "max": _list_of(bounds.end)})
		gltf.get_or_add("accessors", []).append(accessor)
		gltf.get_or_add("meshes", []).append({"primitives": [{"attributes": {"POSITION": index}}]})
		root.get_or_add("children", []).append(index + 1)
		gltf.nodes.append({"name": name, "mesh": index})
	return gltf
