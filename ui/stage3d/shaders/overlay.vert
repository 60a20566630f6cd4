#version 330 core

in vec3 vertexPosition;

out vec2 place;

void main() {
    place = vec2(vertexPosition.x, -vertexPosition.y) / 2.0 + 0.5;
    gl_Position = vec4(vertexPosition, 1.0);
}
