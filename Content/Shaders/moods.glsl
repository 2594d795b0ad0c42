// Four ways to show a picture. Each technique compiles this file with its own name defined.
#pragma technique Lantern
#pragma technique Ripple
#pragma technique Mosaic
#pragma technique Parchment

uniform sampler2D Picture;  // The first sampler is the sprite's texture.
uniform vec2 Pointer;       // In pixels.
uniform float Seconds;
uniform float Reach = 260.0;

in vec2 uv;
out vec4 pixel;

void main() {
    vec2 size = vec2(textureSize(Picture, 0));
    vec2 away = uv * size - Pointer;
    float closeness = smoothstep(0.0, 1.0, 1.0 - length(away) / Reach);
    vec3 color = texture(Picture, uv).rgb;

#if defined(TECHNIQUE_Lantern)
    color *= mix(vec3(0.16, 0.2, 0.42), vec3(1.35, 1.12, 0.8), closeness * (0.96 + 0.04 * sin(Seconds * 9.0)));
#elif defined(TECHNIQUE_Ripple)
    vec2 push = away / (length(away) + 1.0) * sin(length(away) / 9.0 - Seconds * 7.0) * 7.0 * closeness;
    color = texture(Picture, uv + push / size).rgb;
#elif defined(TECHNIQUE_Mosaic)
    if (closeness < 0.4) color = texture(Picture, (floor(uv * size / 12.0) + 0.5) * 12.0 / size).rgb;
#else
    color = mix(dot(color, vec3(0.3, 0.6, 0.1)) * vec3(1.15, 0.98, 0.72), color, closeness);
#endif
    pixel = vec4(color, 1.0);
}
