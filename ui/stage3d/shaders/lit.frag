#version 330 core

in vec3 normal;
in vec4 colour;
in vec2 grid;

uniform vec3 towardsLight;
uniform vec3 towardsEye;
uniform vec4 ink;
uniform sampler2D map;

out vec4 fragment;

void main() {
    // A zero normal marks a surface that keeps its own colour.
    float facing = dot(normal, normal) < 0.01 ? 1.0 : sign(dot(normal, towardsEye)) * dot(normalize(normal), towardsLight);
    vec4 surface = colour;
#ifdef WITH_MAP
    // Only the sphere has a grid that varies. Its cells are 30 degrees a side.
    vec4 land = texture(map, vec2(grid.x / 12.0, 1.0 - grid.y / 6.0));
    surface = mix(colour, vec4(land.rgb, 0.8), land.a * step(1e-9, fwidth(grid.x)));
#endif
    vec2 pixelsFromLine = abs(fract(grid + 0.5) - 0.5) / max(fwidth(grid), 1e-6);
    float line = 1.0 - min(min(pixelsFromLine.x, pixelsFromLine.y), 1.0);
    fragment = vec4(mix(surface.rgb * min(1.0, 0.7 + 0.36 * facing), ink.rgb, 0.2 * line), 1.0) * surface.a;
}
