#version 330 core

in vec3 normal;
in vec4 colour;
in vec2 grid;

uniform vec3 towardsLight;
uniform vec4 ink;
uniform sampler2D map;
uniform float mapShare;

out vec4 fragment;

void main() {
    // A zero normal marks a surface that keeps its own colour.
    float facing = dot(normal, normal) < 0.01 ? 1.0 : abs(dot(normalize(normal), towardsLight));
    // Only the sphere has a grid that varies. Its cells are 30 degrees a side.
    vec4 land = texture(map, vec2(grid.x / 12.0, 1.0 - grid.y / 6.0));
    float onLand = land.a * mapShare * step(1e-9, fwidth(grid.x));
    vec3 lit = mix(colour.rgb, land.rgb, onLand) * (0.76 + 0.24 * facing);
    vec2 pixelsFromLine = abs(fract(grid + 0.5) - 0.5) / max(fwidth(grid), 1e-6);
    float line = 1.0 - min(min(pixelsFromLine.x, pixelsFromLine.y), 1.0);
    fragment = vec4(mix(lit, ink.rgb, 0.16 * line), 1.0) * mix(colour.a, 0.8, onLand);
}
