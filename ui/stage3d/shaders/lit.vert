#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;
in vec2 vertexTexCoord;

uniform mat4 worldToClip;

out vec3 normal;
out vec4 colour;
out vec2 grid;

void main() {
    normal = vertexNormal;
    colour = vertexColor;
    grid = vertexTexCoord;
    gl_Position = worldToClip * vec4(vertexPosition, 1.0);
}
