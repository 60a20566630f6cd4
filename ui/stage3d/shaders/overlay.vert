#version 330 core

in vec3 vertexPosition;
in vec2 vertexTexCoord;

out vec2 place;

void main() {
    place = vertexTexCoord;
    gl_Position = vec4(vertexPosition, 1.0);
}
