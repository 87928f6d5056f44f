#version 330 core
// Lights and tints a vertex for solid.frag. It is done here since, without a graphics card, pixels cost the most.
uniform vec3 eyeInCube; // Where the eye is within its cubic metre.
uniform vec3 backward;
uniform mat3 tints;     // Of the lowest floor, of the middle and of the highest.
uniform vec2 tintScale; // Takes a height to a number that is 0 at the lowest floor and 2 at the highest.
uniform float fadedBelow;

out vec3 lit;
out vec3 place;        // Its fractions are those of the place in the scene.
flat out vec4 ruling;  // How strong the lines across each axis are, and in w the height below which it fades.
flat out float opacity;

// `position` is measured from the eye. `finish` says whether it is ruled, and how strongly it is tinted if it faces up.
void paintSurface(vec3 position, vec3 normal, vec4 paint, vec2 finish) {
    float sun = max(dot(normal, vec3(-0.38, 0.78, 0.5)), 0.0);
    float light = 0.45 + 0.08 * normal.y + 0.42 * sun + 0.2 * max(dot(normal, backward), 0.0);
    float height = clamp(position.y * tintScale.x + tintScale.y, 0.0, 2.0);
    vec3 tint = tints * max(1.0 - abs(height - vec3(0.0, 1.0, 2.0)), 0.0);
    lit = mix(paint.rgb, tint, finish.y * clamp(4.0 * normal.y - 2.0, 0.0, 1.0)) * light;

    // The lines follow the two axes that lie most nearly in the surface. The factors break ties.
    vec3 lean = abs(normal) * vec3(1.0, 1.07, 1.03);
    place = position + eyeInCube;
    ruling = vec4(0.1 * finish.x * step(lean, max(lean.yzx, lean.zxy)), finish.x > 0.0 ? fadedBelow + eyeInCube.y : -1e30);
    opacity = paint.a;
}
