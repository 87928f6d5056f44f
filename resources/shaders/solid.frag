#version 330 core
in vec3 position;
in vec3 normal; // Zero for a mesh, whose faces are flat and have two sides.
flat in vec4 paint;
flat in float ruled;

uniform vec2 eyeInSquare; // Where the eye is within its square metre.
uniform vec3 backward;
uniform vec3 rulingColor;
uniform vec3 floorColor;

out vec4 color;

void main() {
    vec3 slope = cross(normalize(dFdx(position)), normalize(dFdy(position)));
    vec3 facing = normalize(normal == vec3(0.0) ? slope : normal);
    float sun = max(dot(facing, vec3(-0.38, 0.78, 0.5)), 0.0);
    float sky = 0.5 + 0.5 * facing.y;
    float lamp = max(dot(facing, backward), 0.0);
    vec3 lit = paint.rgb * (0.3 + 0.2 * sky + 0.5 * sun + 0.16 * lamp);
    // What can be stood on is drawn close to the background, so that rays, actors and maps stand out on it.
    lit = mix(lit, floorColor, 0.6 * ruled * smoothstep(0.6, 0.9, facing.y));

    // A line each metre on level ground, which fades out before it would shimmer.
    vec2 ground = position.xz + eyeInSquare;
    vec2 pixel = fwidth(ground);
    vec2 away = abs(fract(ground + 0.5) - 0.5) / pixel;
    float ruling = (1.0 - min(min(away.x, away.y), 1.0)) * (1.0 - smoothstep(0.08, 0.3, max(pixel.x, pixel.y)));
    color = vec4(mix(lit, rulingColor, facing.y > 0.999 ? 0.14 * ruling * ruled : 0.0), paint.a);
}
