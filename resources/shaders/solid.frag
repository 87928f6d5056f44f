#version 330 core
in vec3 position;
in vec3 normal; // Zero for a mesh, whose faces are flat and have two sides.
flat in vec4 paint;
flat in vec2 finish; // Whether it is ruled, and how strongly its upward faces are tinted.

uniform vec3 eyeInCube; // Where the eye is within its cubic metre.
uniform vec3 backward;
uniform vec3 rulingColor;
uniform vec3 background;
uniform mat3 tints;      // Of the lowest floor, of the middle and of the highest.
uniform vec2 tintScale;  // Takes a height to a number that is 0 at the lowest floor and 2 at the highest.
uniform float fadedBelow;

out vec4 color;

void main() {
    vec3 across = dFdx(position);
    vec3 up = dFdy(position);
    vec3 facing = normalize(normal == vec3(0.0) ? cross(across * 1e3, up * 1e3) : normal);
    float sun = max(dot(facing, vec3(-0.38, 0.78, 0.5)), 0.0);
    float light = 0.43 + 0.1 * facing.y + 0.42 * sun + 0.2 * max(dot(facing, backward), 0.0);

    float height = clamp(position.y * tintScale.x + tintScale.y, 0.0, 2.0);
    vec3 tint = tints * max(1.0 - abs(height - vec3(0.0, 1.0, 2.0)), 0.0);
    vec3 lit = mix(paint.rgb, tint, finish.y * clamp(4.0 * facing.y - 2.0, 0.0, 1.0)) * light;

    // A line each metre along the two axes that the surface most nearly follows. It fades before it would shimmer.
    vec3 lean = abs(facing) * vec3(1.0, 1.07, 1.03);
    vec3 pixel = abs(across) + abs(up) + 1e-6;
    vec3 lines = max(1.0 - abs(fract(position + eyeInCube + 0.5) - 0.5) / pixel, 0.0) *
                 clamp(1.6 - 4.5 * pixel, 0.0, 1.0) * step(lean, max(lean.yzx, lean.zxy));
    lit = mix(lit, rulingColor, 0.1 * finish.x * max(lines.x, max(lines.y, lines.z)));
    color = vec4(mix(lit, background, position.y < fadedBelow ? 0.78 * finish.x : 0.0), paint.a);
}
