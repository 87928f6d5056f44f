#version 330 core
// The triangles of every mesh at once. A vertex looks up where its mesh is placed.
layout(location = 0) in vec4 cornerAndMesh;
layout(location = 1) in vec4 normalAndClosed; // Either side of a face may be seen, unless its mesh is closed.

uniform samplerBuffer placements; // Seven texels each, as solid.vert's instances are.
uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye;
uniform bool seeThrough;

void paintSurface(vec3 position, vec3 normal, vec4 paint, vec2 finish);

vec4 part(int index) {
    return texelFetch(placements, int(cornerAndMesh.w) * 7 + index);
}

void main() {
    vec4 centerAndCeiling = part(0);
    vec4 first = part(1);
    mat3 axes = mat3(first.xyz, part(2).xyz, part(3).xyz);
    vec3 placed = centerAndCeiling.xyz + axes * cornerAndMesh.xyz * first.w;
    vec3 normal = axes * normalAndClosed.xyz;
    vec4 paint = part(4);
    vec4 finishAndKerb = part(5);
    bool isBack = dot(normal, placed * eye.w - eye.xyz) > 0.0;
    paintSurface(placed + shift, isBack ? -normal : normal, paint, finishAndKerb.xy);
    float ceiling = dot(part(6), eye) < -1e-4 ? finishAndKerb.z : centerAndCeiling.w;
    gl_ClipDistance[0] = (paint.a < 1.0) == seeThrough ? ceiling - placed.y : -1.0;
    gl_Position = isBack && normalAndClosed.w > 0.0 ? vec4(0.0, 0.0, 2.0, 1.0) : projection * vec4(placed + shift, 1.0);
}
