package org.inlay.bake.render;

import java.util.Arrays;
import java.util.Optional;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.Srgb;
import org.inlay.bake.rig.Texture;
import org.inlay.graphics.Pixels;
import org.joml.Vector3f;

/**
 * A triangle on the grid of samples. Its corners are snapped to 1/64 of a sample, and coverage is decided in whole
 * numbers, so neighbours leave no gap.
 */
final class RasterTriangle {
    private static final int SUBSAMPLE_BITS = 6;
    private static final int HALF = 1 << SUBSAMPLE_BITS - 1;

    /** Converts an sRGB channel value to linear light. */
    private static final float[] LINEAR = new float[256];

    static {
        for (int value = 0; value < LINEAR.length; value++) {
            LINEAR[value] = Srgb.toLinear(value / 255f);
        }
    }

    final int left;
    final int top;
    final int right;
    final int bottom;

    private final ProjectedSubmesh mesh;
    private final int[] corners;

    /**
     * The edge function opposite each corner, as three numbers: its value at the first sample, its change per sample to
     * the right, and its change downwards.
     */
    private final long[] edges = new long[9];

    private final long area;
    private float[] brightness;
    private Vector3f[] normals;
    private TextureSampler texture;
    private TextureSampler emissionTexture;

    /**
     * A texture, the mipmap level that suits the triangle's size, and the texture coordinates of the three corners.
     */
    private record TextureSampler(Texture texture, Pixels level, float[] uvs) {}

    RasterTriangle(ProjectedSubmesh mesh, int first, int samples) {
        this.mesh = mesh;
        corners = Arrays.copyOfRange(mesh.geometry.triangles(), first, first + 3);
        long[] x = new long[3];
        long[] y = new long[3];
        for (int i = 0; i < 3; i++) {
            x[i] = Math.round(mesh.points[ViewTransform.STRIDE * corners[i]] * (samples << SUBSAMPLE_BITS));
            y[i] = Math.round(mesh.points[ViewTransform.STRIDE * corners[i] + 1] * (samples << SUBSAMPLE_BITS));
        }
        long signed = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
        area = Long.signum(signed) == mesh.hiddenSign ? 0 : Math.abs(signed);
        for (int i = 0; i < 3; i++) {
            int from = (i + 1) % 3;
            long across = Long.signum(signed) * (y[from] - y[(i + 2) % 3]);
            long down = Long.signum(signed) * (x[(i + 2) % 3] - x[from]);
            edges[3 * i] = across * (HALF - x[from]) + down * (HALF - y[from]);
            edges[3 * i + 1] = across << SUBSAMPLE_BITS;
            edges[3 * i + 2] = down << SUBSAMPLE_BITS;
        }
        left = (int) (Math.min(x[0], Math.min(x[1], x[2])) + HALF - 1 >> SUBSAMPLE_BITS);
        top = (int) (Math.min(y[0], Math.min(y[1], y[2])) + HALF - 1 >> SUBSAMPLE_BITS);
        right = (int) (Math.max(x[0], Math.max(x[1], x[2])) - HALF >> SUBSAMPLE_BITS);
        bottom = (int) (Math.max(y[0], Math.max(y[1], y[2])) - HALF >> SUBSAMPLE_BITS);
    }

    /** Prepares the triangle for drawing. Returns false if it cannot cover any sample. */
    boolean prepare() {
        if (area == 0 || left > right || top > bottom) {
            return false;
        }
        brightness = mesh.brightness(corners);
        normals = mesh.pass == RenderPass.NORMALS && !mesh.isMask ? mesh.viewNormals(corners) : null;
        texture = sampler(mesh.meshMaterial.texture(), mesh.geometry.uvs());
        emissionTexture = sampler(
                mesh.meshMaterial.emission().flatMap(MeshMaterial.Emission::texture), mesh.geometry.emissionUvs());
        return true;
    }

    boolean isMask() {
        return mesh.isMask;
    }

    /** Returns the RGB that stands for a direction in a normal map. One of no length faces the viewer. */
    static int encode(Vector3f direction) {
        Vector3f unit = direction.lengthSquared() > 0 ? direction.normalize() : direction.set(0, 0, 1);
        return Math.round(127.5f * (unit.x + 1)) << 16
                | Math.round(127.5f * (unit.y + 1)) << 8
                | Math.round(127.5f * (unit.z + 1));
    }

    /** Writes {@code id} into each sample of a tile at which this triangle is the nearest so far. */
    void rasterise(RasterTile tile, int id) {
        float[] points = mesh.points;
        float nearness = points[ViewTransform.STRIDE * corners[0] + 2];
        float perSecond = (points[ViewTransform.STRIDE * corners[1] + 2] - nearness) / area;
        float perThird = (points[ViewTransform.STRIDE * corners[2] + 2] - nearness) / area;
        int cutoff = mesh.meshMaterial.alphaCutoff();
        int from = Math.max(left, tile.left);
        int to = Math.min(right, tile.left + tile.side - 1);
        for (int y = Math.max(top, tile.top); y <= Math.min(bottom, tile.top + tile.side - 1); y++) {
            long first = edgeFunction(0, from, y);
            long second = edgeFunction(1, from, y);
            long third = edgeFunction(2, from, y);
            int row = (y - tile.top) * tile.side - tile.left;
            boolean wasInside = false;
            for (int x = from; x <= to; x++, first += edges[1], second += edges[4], third += edges[7]) {
                if ((first | second | third) >= 0) {
                    wasInside = true;
                    float here = nearness + second * perSecond + third * perThird;
                    if ((tile.triangleIds[row + x] == 0 || here > tile.nearness[row + x])
                            && (cutoff == 0 || shade(x, y) >>> 24 >= cutoff)) {
                        tile.nearness[row + x] = here;
                        tile.triangleIds[row + x] = id;
                    }
                } else if (wasInside) {
                    break;
                }
            }
        }
    }

    /** Returns the ARGB colour at a sample that the triangle covers. */
    int shade(int x, int y) {
        float[] points = mesh.points;
        float a = edgeFunction(0, x, y) * points[ViewTransform.STRIDE * corners[0] + 3];
        float b = edgeFunction(1, x, y) * points[ViewTransform.STRIDE * corners[1] + 3];
        float c = edgeFunction(2, x, y) * points[ViewTransform.STRIDE * corners[2] + 3];
        float whole = 1 / (a + b + c);
        a *= whole;
        b *= whole;
        c *= whole;
        int texel = sample(texture, a, b, c);
        float level = a * brightness[0] + b * brightness[1] + c * brightness[2];
        Lighting lighting = mesh.sampleLighting;
        float light = lighting == null ? level / 255 : lighting.share(level);
        float[] colours = mesh.geometry.colours();
        int tint = mesh.meshMaterial.tint();
        float[] alphas = mesh.geometry.alphas();
        int argb = (texel >>> 24) * (tint >>> 24) / 255;
        argb = alphas.length == 0 ? argb : Math.round(argb * interpolate(alphas, 1, 0, a, b, c));
        if (normals != null) {
            return argb << 24
                    | encode(
                            new Vector3f().fma(a, normals[0]).fma(b, normals[1]).fma(c, normals[2]));
        }
        for (int channel = 0; channel < 3; channel++) {
            int shift = 16 - 8 * channel;
            float value = (texel >> shift & 255)
                    * (tint >> shift & 255)
                    * (lighting == null ? light : lighting.factor(light, shift) / 255);
            if (colours.length > 0) {
                value *= interpolate(colours, 3, channel, a, b, c);
            }
            argb = argb << 8 | Math.min(255, (int) (value + 0.5f));
        }
        return mesh.meshMaterial.emission().isEmpty()
                ? argb
                : withEmission(argb, mesh.meshMaterial.emission().get().colour(), sample(emissionTexture, a, b, c));
    }

    private static int withEmission(int argb, float[] colour, int texel) {
        int sum = argb >>> 24;
        for (int channel = 0; channel < 3; channel++) {
            int shift = 16 - 8 * channel;
            float linear = LINEAR[argb >> shift & 255] + colour[channel] * LINEAR[texel >> shift & 255];
            sum = sum << 8 | Math.round(255 * Srgb.fromLinear(linear));
        }
        return sum;
    }

    /** Returns null if the mesh lacks the texture or its coordinates. */
    private TextureSampler sampler(Optional<Texture> map, float[] uvs) {
        if (map.isEmpty() || uvs.length == 0) {
            return null;
        }
        int a = 2 * corners[0];
        int b = 2 * corners[1];
        int c = 2 * corners[2];
        float share =
                Math.abs((uvs[b] - uvs[a]) * (uvs[c + 1] - uvs[a + 1]) - (uvs[b + 1] - uvs[a + 1]) * (uvs[c] - uvs[a]));
        float[] own = {uvs[a], uvs[a + 1], uvs[b], uvs[b + 1], uvs[c], uvs[c + 1]};
        return new TextureSampler(
                map.get(), map.get().mipmapLevel(share, (float) area / (1 << 2 * SUBSAMPLE_BITS)), own);
    }

    /** Samples a texture at barycentric coordinates. Returns white if there is no texture. */
    private int sample(TextureSampler from, float a, float b, float c) {
        if (from == null) {
            return -1;
        }
        float[] uvs = from.uvs;
        return from.texture.sample(
                from.level, a * uvs[0] + b * uvs[2] + c * uvs[4], a * uvs[1] + b * uvs[3] + c * uvs[5]);
    }

    private float interpolate(float[] values, int width, int component, float a, float b, float c) {
        return a * values[width * corners[0] + component]
                + b * values[width * corners[1] + component]
                + c * values[width * corners[2] + component];
    }

    private long edgeFunction(int corner, int x, int y) {
        return edges[3 * corner] + edges[3 * corner + 1] * x + edges[3 * corner + 2] * y;
    }
}
