#version 330 core
noperspective in vec2 pixels;
flat in vec4 paint;
flat in vec2 widthAndDashing;

out vec4 color;

void main() {
    float cover = clamp(widthAndDashing.x * 0.5 + 0.5 - abs(pixels.y), 0.0, 1.0);
    bool inGap = widthAndDashing.y > 0.0 && mod(pixels.x, 9.0) > 5.5;
    color = vec4(paint.rgb, inGap ? 0.0 : paint.a * cover);
}
