@tool
extends RefCounted
## The add-on's project settings.

const DESIGN_FOLDER := "sightline/design_folder"
const EXCHANGE_FOLDER := "sightline/exchange_folder"
const DEFAULTS: Dictionary[String, String] = {DESIGN_FOLDER: "res://design", EXCHANGE_FOLDER: "res://sightline"}


static func declare() -> void:
	for setting in DEFAULTS:
		ProjectSettings.set_setting(setting, _value_of(setting))
		ProjectSettings.set_initial_value(setting, DEFAULTS[setting])
		ProjectSettings.set_as_basic(setting, true)
		ProjectSettings.add_property_info({"name": setting, "type": TYPE_STRING, "hint": PROPERTY_HINT_DIR})


## Returns the folder that Sightline exports to.
static func design_folder() -> String:
	return _value_of(DESIGN_FOLDER)


## Returns the folder for what goes to Sightline. An exported game cannot write among its own files.
static func exchange_folder() -> String:
	return ProjectSettings.globalize_path(_value_of(EXCHANGE_FOLDER) if OS.has_feature("editor") else "user://")


## Godot would otherwise import the levels in it, and pack them with the game.
static func make_exchange_folder() -> void:
	if not DirAccess.dir_exists_absolute(exchange_folder()):
		DirAccess.make_dir_recursive_absolute(exchange_folder())
		FileAccess.open(exchange_folder().path_join(".gdignore"), FileAccess.WRITE)


static func _value_of(setting: String) -> String:
	return ProjectSettings.get_setting(setting, DEFAULTS[setting])
