@tool
extends EditorPlugin
## Does in Godot's editor what a designer would: it sends a scene, moves a crate, and saves.


func _enter_tree() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await _wait()
	# The test stands in for the program that the command starts.
	EditorInterface.get_editor_settings().set_setting("sightline/program", "true")
	EditorInterface.open_scene_from_path("res://tests/yard.tscn")
	await _wait()
	for menu: PopupMenu in get_tree().root.find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_text(index) == "Send Scene to Sightline":
				menu.index_pressed.emit(index)
	DirAccess.copy_absolute("res://sightline/tests/yard.gltf", "res://sightline/first.gltf")
	EditorInterface.get_edited_scene_root().get_node("Crate").position.x += 2
	# With no display there is no picture for a preview.
	EditorInterface.save_scene_as("res://tests/yard.tscn", false)
	await _wait()
	get_tree().quit()


func _wait() -> void:
	for frame in 20:
		await get_tree().process_frame
