#version 330 core
// Each instance is a line, widened on the screen into a strip of four vertices.
layout(location = 0) in vec3 start;
layout(location = 1) in vec3 finish;
layout(location = 2) in vec4 lineColor;
layout(location = 3) in vec3 look; // Width in pixels, whether it is dashed, and its opacity behind things.
layout(location = 4) in vec4 front;

uniform mat4 projection;
uniform vec3 shift;
uniform vec2 halfScreen;
uniform vec4 eye;
uniform bool behind;

noperspective out vec2 pixels; // Along and across.
flat out vec4 paint;
flat out vec2 widthAndDashing;

vec4 cutAtNearPlane(vec4 end, vec4 other) {
    float depth = end.z + end.w;
    return depth >= 0.0 ? end : mix(end, other, depth / (depth - other.z - other.w));
}

void main() {
    vec4 first = projection * vec4(start + shift, 1.0);
    vec4 second = projection * vec4(finish + shift, 1.0);
    vec4 a = cutAtNearPlane(first, second);
    vec4 b = cutAtNearPlane(second, first);
    vec2 span = (b.xy / b.w - a.xy / a.w) * halfScreen;
    vec2 across = vec2(-span.y, span.x) / max(length(span), 1e-6);

    bool atFinish = gl_VertexID >= 2;
    pixels = vec2(atFinish ? length(span) : 0.0, (gl_VertexID % 2 == 0 ? -1.0 : 1.0) * (look.x * 0.5 + 1.0));
    paint = vec4(lineColor.rgb, lineColor.a * (behind ? look.z : 1.0));
    widthAndDashing = look.xy;
    gl_Position = atFinish ? b : a;
    gl_Position.xy += across * pixels.y / halfScreen * gl_Position.w;
    if (paint.a == 0.0 || dot(front, eye) < -1e-4 || max(first.z + first.w, second.z + second.w) < 0.0)
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
