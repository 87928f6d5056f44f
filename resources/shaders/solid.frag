#version 330 core
in vec3 lit;
in vec3 place;
flat in vec4 ruling;
flat in float opacity;

uniform vec3 rulingColor;
uniform vec3 background;

out vec4 color;

void main() {
    // A line each metre, which fades out before it would shimmer.
    vec3 pixel = fwidth(place) + 1e-6;
    vec3 away = abs(place - floor(place + 0.5));
    vec3 lines = max(1.0 - away / pixel, 0.0) * min(1.6 - 4.5 * pixel, 1.0) * ruling.xyz;
    vec3 ruled = mix(lit, rulingColor, max(max(lines.x, lines.y), max(lines.z, 0.0)));
    color = vec4(mix(ruled, background, place.y < ruling.w ? 0.78 : 0.0), opacity);
}
