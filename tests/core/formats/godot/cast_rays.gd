extends Node
## Casts the rays of rays.json at the scene that the command line names, and prints how far each gets.


func _ready() -> void:
	add_child(load(OS.get_cmdline_user_args()[0]).instantiate())
	for tick in 2:
		await get_tree().physics_frame
	var distances: Array[float] = []
	for ray: Array in JSON.parse_string(FileAccess.get_file_as_string("res://rays.json")):
		var from := Vector3(ray[0][0], ray[0][1], ray[0][2])
		var query := PhysicsRayQueryParameters3D.create(from, Vector3(ray[1][0], ray[1][1], ray[1][2]), 1)
		var hit := get_viewport().find_world_3d().direct_space_state.intersect_ray(query)
		distances.append(from.distance_to(hit.position) if hit else -1.0)
	print("distances ", JSON.stringify(distances))
	get_tree().quit()
