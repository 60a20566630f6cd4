#version 330 core

in vec3 normal;
in vec4 colour;
in vec2 grid;

uniform vec3 towardsLight;
uniform vec4 ink;

out vec4 fragment;

void main() {
    // A zero normal marks a surface that keeps its own colour.
    float facing = dot(normal, normal) < 0.01 ? 1.0 : abs(dot(normalize(normal), towardsLight));
    vec3 lit = colour.rgb * (0.7 + 0.3 * facing);
    vec2 pixelsFromLine = abs(fract(grid + 0.5) - 0.5) / max(fwidth(grid), 1e-6);
    float line = 1.0 - min(min(pixelsFromLine.x, pixelsFromLine.y), 1.0);
    fragment = vec4(mix(lit, ink.rgb, 0.24 * line), 1.0) * colour.a;
}
