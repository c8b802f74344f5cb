extends Node2D

@onready var weapons: Weapons = $Weapons


func _ready() -> void:
	weapons.shot.connect(_on_shot)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		match event.button_index:
			MOUSE_BUTTON_LEFT:
				weapons.set_trigger(event.pressed)
			MOUSE_BUTTON_RIGHT:
				weapons.set_alt_trigger(event.pressed)
			MOUSE_BUTTON_WHEEL_UP when event.pressed:
				weapons.step(-1)
			MOUSE_BUTTON_WHEEL_DOWN when event.pressed:
				weapons.step(1)
	elif event is InputEventKey and event.pressed and not event.echo:
		match event.physical_keycode:
			KEY_R:
				weapons.reload()
			KEY_B:
				weapons.next_mode()
			KEY_T:
				Engine.time_scale = 0.25 if Engine.time_scale == 1.0 else 1.0
			KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6:
				weapons.select(event.physical_keycode - KEY_1)


func _process(_delta: float) -> void:
	$Status.text = "%s  %d / %d" % [weapons.get_weapon(), weapons.get_rounds(), weapons.get_reserve()]
	queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(60, 650 - 360 * weapons.get_height(), 140, 20), Color.WHITE)


func _on_shot(_weapon: String, charge: float) -> void:
	var bullet := ColorRect.new()
	bullet.mouse_filter = Control.MOUSE_FILTER_IGNORE
	bullet.position = Vector2(200, 295)
	bullet.size = Vector2.ONE * (8 + 20 * charge)
	add_child(bullet)
	var flight := bullet.create_tween()
	flight.tween_property(bullet, "position:x", 1200.0, 0.8)
	flight.tween_callback(bullet.queue_free)
