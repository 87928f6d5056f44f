#version 330 core
// The triangles of every mesh at once. A vertex looks up where its mesh is placed.
layout(location = 0) in vec4 cornerAndMesh;

uniform samplerBuffer placements; // Seven texels each, as solid.vert's instances are.
uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye;
uniform bool seeThrough;

out vec3 position;
out vec3 normal;
flat out vec4 paint;
flat out vec2 finish;

vec4 part(int index) {
    return texelFetch(placements, int(cornerAndMesh.w) * 7 + index);
}

void main() {
    vec4 centerAndCeiling = part(0);
    vec4 first = part(1);
    vec3 placed = centerAndCeiling.xyz + mat3(first.xyz, part(2).xyz, part(3).xyz) * cornerAndMesh.xyz * first.w;
    position = placed + shift;
    normal = vec3(0.0);
    paint = part(4);
    vec4 finishAndKerb = part(5);
    finish = finishAndKerb.xy;
    float ceiling = dot(part(6), eye) < -1e-4 ? finishAndKerb.z : centerAndCeiling.w;
    gl_ClipDistance[0] = (paint.a < 1.0) == seeThrough ? ceiling - placed.y : -1.0;
    gl_Position = projection * vec4(position, 1.0);
}
