extends Node
## Plays the example game through its own input: a burst at each part of each target. It then waits for a new export,
## and fires once more.

var _range: Node3D = preload("res://example/range.tscn").instantiate()


func _ready() -> void:
	seed(1)
	add_child(_range)
	await _wait(10)
	if "waits" in OS.get_cmdline_user_args():
		print("waiting")
		await SightlineDesign.changed
		await _wait(2)
		await _fire_at(_range.targets.near.position + Vector3.UP * 1.2, 1)
		await _fire_at(_range.targets.far.position + Vector3.UP * 1.2, 1)
	else:
		await _fire_at_all()
	get_tree().quit()


func _fire_at_all() -> void:
	for target: Node3D in _range.targets.values():
		for height: float in [1.65, 1.2, 0.45]:
			await _fire_at(target.position + Vector3.UP * height, 3)
			await _wait(70)
	Input.action_press("right")
	await _fire_at(_range.targets.near.position + Vector3.UP * 1.2, 3)


func _fire_at(point: Vector3, shots: int) -> void:
	var player: Node3D = _range.player
	var angles := Basis.looking_at(point - player.eyes.global_position).get_euler()
	player.rotation.y = angles.y
	player.eyes.rotation.x = angles.x
	Input.action_press("fire")
	for shot in shots:
		await player.rifle.kicked
	Input.action_release("fire")
	await _wait(10)


func _wait(ticks: int) -> void:
	for tick in ticks:
		await get_tree().physics_frame
