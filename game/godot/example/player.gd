extends CharacterBody3D
## Walks, looks and carries the rifle.

const Rifle := preload("rifle.gd")
const RADIANS_A_PIXEL := 0.002

var rifle: Rifle
var eyes := Camera3D.new()

var _character: Dictionary
var _scene: Dictionary


func _init(actor: Dictionary) -> void:
	_character = SightlineDesign.row("characters", actor.character)
	_scene = SightlineDesign.row("scenes", actor.scene)
	var capsule := CapsuleShape3D.new()
	capsule.radius = _character.radius
	capsule.height = _character.height
	var body := CollisionShape3D.new()
	body.shape = capsule
	body.position.y = _character.height / 2
	add_child(body)
	eyes.fov = 45
	add_child(eyes)
	rifle = Rifle.new(self, SightlineDesign.row("weapons", actor.weapons[0]))
	rifle.kicked.connect(turn)
	eyes.add_child(rifle)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		turn(event.relative * Vector2(1, -1) * RADIANS_A_PIXEL)


func _physics_process(delta: float) -> void:
	var speed: float = _character.speed * rifle.weapon.move_speed
	var stride := Input.get_vector("left", "right", "forward", "back") * speed
	velocity = basis * Vector3(stride.x, velocity.y - _scene.gravity * delta, stride.y)
	move_and_slide()
	eyes.position.y = _character.eye_height
	rifle.is_pulled = Input.is_action_pressed("fire")


## `by` is to the right and up, in radians.
func turn(by: Vector2) -> void:
	rotate_y(-by.x)
	eyes.rotation.x = clampf(eyes.rotation.x + by.y, -1.5, 1.5)
