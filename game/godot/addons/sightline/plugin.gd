@tool
extends EditorPlugin
## Adds the two autoloads, their settings, and the command that sends a scene to Sightline.

const Settings := preload("settings.gd")
const SceneWriter := preload("scene_writer.gd")
const COMMAND := "Send Scene to Sightline"
const PROGRAM := "sightline/program"
const AUTOLOADS: Dictionary[String, String] = {"SightlineDesign": "design.gd", "SightlineTrace": "trace.gd"}

## Each is the Sightline that was started to follow a file.
var _processes: Dictionary[String, int] = {}


func _enable_plugin() -> void:
	for autoload in AUTOLOADS:
		add_autoload_singleton(autoload, "res://addons/sightline/" + AUTOLOADS[autoload])


func _disable_plugin() -> void:
	for autoload in AUTOLOADS:
		remove_autoload_singleton(autoload)


func _enter_tree() -> void:
	Settings.declare()
	var editor := EditorInterface.get_editor_settings()
	if not editor.has_setting(PROGRAM):
		editor.set_setting(PROGRAM, "sightline")
	editor.add_property_info({"name": PROGRAM, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})
	add_tool_menu_item(COMMAND, _send_edited_scene)
	EditorInterface.get_command_palette().add_command(COMMAND, "sightline/send_scene", _send_edited_scene)
	scene_saved.connect(_send_again)


func _exit_tree() -> void:
	remove_tool_menu_item(COMMAND)
	EditorInterface.get_command_palette().remove_command("sightline/send_scene")


func _send_edited_scene() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene == null or scene.scene_file_path.is_empty():
		_say("First open a scene and save it.", EditorToaster.SEVERITY_WARNING)
		return
	var file := _file_for(scene.scene_file_path)
	var sent := _send(scene)
	if sent.is_empty():
		return
	_say("Sent %s to %s. Each save sends the scene again." % [sent, file])
	if _processes.has(file) and OS.is_process_running(_processes[file]):
		return
	var program: String = EditorInterface.get_editor_settings().get_setting(PROGRAM)
	_processes[file] = OS.create_process(program, [file])
	# On Linux a program that is not there starts, and ends at once.
	await get_tree().create_timer(0.5).timeout
	if _processes[file] < 0 or OS.get_process_exit_code(_processes[file]) not in [-1, 0]:
		_processes.erase(file)
		_say('Could not start "%s". Name it in Editor Settings > Sightline.' % program, EditorToaster.SEVERITY_WARNING)


func _send_again(saved: String) -> void:
	for scene in EditorInterface.get_open_scene_roots():
		if scene.scene_file_path == saved and FileAccess.file_exists(_file_for(saved)):
			_send(scene)


## Returns what it sent, in words, or an empty text if it sent nothing.
func _send(scene: Node) -> String:
	var writer := SceneWriter.new(scene)
	for warning in writer.warnings:
		_say(warning, EditorToaster.SEVERITY_WARNING)
	if not writer.has_collision():
		_say("%s has no collision shapes, so nothing was sent." % scene.name, EditorToaster.SEVERITY_WARNING)
		return ""
	var file := _file_for(scene.scene_file_path)
	Settings.make_exchange_folder()
	var error := writer.save(file)
	if error != OK:
		_say("Could not write %s: %s." % [file, error_string(error)], EditorToaster.SEVERITY_ERROR)
		return ""
	var shapes := _counted(writer.count_of("objects"), "collision shape")
	return "%s and %s" % [shapes, _counted(writer.count_of("markers"), "marker")]


## The files lie as their scenes do, since two scenes may have one name.
func _file_for(scene_file: String) -> String:
	return Settings.exchange_folder().path_join(scene_file.trim_prefix("res://").get_basename() + ".gltf")


func _counted(count: int, noun: String) -> String:
	return "%d %s%s" % [count, noun, "" if count == 1 else "s"]


func _say(text: String, severity: EditorToaster.Severity = EditorToaster.SEVERITY_INFO) -> void:
	print("Sightline: ", text)
	EditorInterface.get_editor_toaster().push_toast(text, severity)
