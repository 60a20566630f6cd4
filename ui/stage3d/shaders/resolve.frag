#version 330 core

uniform sampler2DMS samples;

out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sum = texelFetch(samples, pixel, 0) + texelFetch(samples, pixel, 1) + texelFetch(samples, pixel, 2) +
               texelFetch(samples, pixel, 3);
    fragment = vec4(sum.rgb / 4.0, 1.0);
}
