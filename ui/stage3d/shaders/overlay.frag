#version 330 core

in vec2 place;

uniform sampler2D picture;

out vec4 fragment;

void main() {
    vec4 texel = texture(picture, place);
    if (texel.a == 0.0)
        discard;
    fragment = vec4(texel.rgb * texel.a, texel.a);
}
