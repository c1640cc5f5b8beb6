package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.formats.ModelFolder;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.Morphs;
import org.inlay.bake.rig.Paint;
import org.inlay.bake.rig.Skin;
import org.inlay.bake.rig.Submesh;
import org.inlay.bake.rig.Texture;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.joml.Matrix4f;

/** Makes a submesh of each primitive of a mesh. */
final class Primitives {
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final int NEAREST = 9728;
    private static final int MIRRORED = 33648;

    private final ModelFolder folder;
    private final Numbers numbers;
    private final Map<MaterialModelV2, Paint> paints = new IdentityHashMap<>();
    private final Map<ImageModel, Optional<Pixels>> images = new IdentityHashMap<>();

    Primitives(ModelFolder folder, Numbers numbers) {
        this.folder = folder;
        this.numbers = numbers;
    }

    /** @param joints none if the node has no skin */
    void add(MeshModel mesh, String name, int bone, List<Skin.Joint> joints, float[] weights) throws IOException {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            Map<String, AccessorModel> attributes = Screening.inAnyCase(primitive.getAttributes());
            if (primitive.getMode() < GltfConstants.GL_TRIANGLES || !attributes.containsKey("POSITION")) {
                folder.warn("not-baked", "the points and lines of " + Wording.quote(name) + " are not drawn");
                continue;
            }
            int vertices = attributes.get("POSITION").getCount();
            MaterialModelV2 material = (MaterialModelV2) primitive.getMaterialModel();
            String uv = "TEXCOORD_"
                    + Optional.ofNullable(material)
                            .map(MaterialModelV2::getBaseColorTexcoord)
                            .orElse(0);
            Geometry geometry = new Geometry(
                    numbers.floats(attributes.get("POSITION"), 3 * vertices, "POSITION"),
                    numbers.floats(attributes.get("NORMAL"), 3 * vertices, "NORMAL"),
                    numbers.floats(attributes.get(uv), 2 * vertices, uv),
                    colours(attributes.get("COLOR_0"), vertices),
                    triangles(primitive, vertices));
            List<float[]> moves = new ArrayList<>();
            List<float[]> turns = new ArrayList<>();
            for (Map<String, AccessorModel> written : primitive.getTargets()) {
                Map<String, AccessorModel> target = Screening.inAnyCase(written);
                moves.add(numbers.floats(target.get("POSITION"), 3 * vertices, "a morph target"));
                turns.add(numbers.floats(target.get("NORMAL"), 3 * vertices, "a morph target"));
            }
            folder.add(new Submesh(
                    name,
                    geometry,
                    joints.isEmpty() || !attributes.containsKey("JOINTS_0")
                            ? rigid(bone, vertices)
                            : skin(attributes, joints, vertices),
                    new Morphs(bone, weights, moves, turns),
                    Cloth.NONE,
                    paint(material)));
        }
    }

    private static int[] triangles(MeshPrimitiveModel primitive, int vertices) throws IOException {
        int[] listed = primitive.getIndices() == null
                ? IntStream.range(0, vertices).toArray()
                : Numbers.integers(primitive.getIndices());
        Geometry.requireWithin(listed, vertices, "vertices");
        return primitive.getMode() == STRIP || primitive.getMode() == FAN
                ? IntStream.range(2, listed.length)
                        .flatMap(i ->
                                IntStream.of(listed[primitive.getMode() == FAN ? 0 : i - 2], listed[i - 1], listed[i]))
                        .toArray()
                : Arrays.copyOf(listed, listed.length / 3 * 3);
    }

    private float[] colours(AccessorModel accessor, int vertices) throws IOException {
        int width = accessor == null ? 0 : Math.max(3, accessor.getElementType().getNumComponents());
        float[] linear = numbers.floats(accessor, width * vertices, "COLOR_0");
        float[] shown = new float[accessor == null ? 0 : 3 * vertices];
        for (int i = 0; i < shown.length; i++) {
            shown[i] = onScreen(linear[i / 3 * width + i % 3]);
        }
        return shown;
    }

    private static Skin rigid(int bone, int vertices) {
        float[] whole = new float[vertices];
        Arrays.fill(whole, 1);
        return new Skin(
                List.of(new Skin.Joint(bone, new Matrix4f())),
                IntStream.rangeClosed(0, vertices).toArray(),
                new int[vertices],
                whole);
    }

    /** Each set has four influences for a vertex. Those that weigh nothing may name any joint. */
    private Skin skin(Map<String, AccessorModel> attributes, List<Skin.Joint> joints, int vertices) throws IOException {
        List<float[]> indices = new ArrayList<>();
        List<float[]> shares = new ArrayList<>();
        for (int set = 0; attributes.containsKey("JOINTS_" + set) && attributes.containsKey("WEIGHTS_" + set); set++) {
            indices.add(numbers.floats(attributes.get("JOINTS_" + set), 4 * vertices, "JOINTS_" + set));
            shares.add(numbers.floats(attributes.get("WEIGHTS_" + set), 4 * vertices, "WEIGHTS_" + set));
        }
        int[] starts = new int[vertices + 1];
        int[] influences = new int[4 * vertices * indices.size()];
        float[] weights = new float[influences.length];
        int count = 0;
        for (int vertex = 0; vertex < vertices; starts[++vertex] = count) {
            for (int i = 0; i < 4 * indices.size(); i++) {
                influences[count] = (int) indices.get(i / 4)[4 * vertex + i % 4];
                weights[count] = shares.get(i / 4)[4 * vertex + i % 4];
                count += weights[count] > 0 ? 1 : 0;
            }
        }
        Geometry.requireWithin(Arrays.copyOf(influences, count), joints.size(), "joints");
        return new Skin(joints, starts, influences, weights);
    }

    /** What is meant to blend is cut out at half. */
    private Paint paint(MaterialModelV2 material) throws IOException {
        if (material == null || paints.containsKey(material)) {
            return paints.getOrDefault(material, Paint.PLAIN);
        }
        float[] factor = material.getBaseColorFactor();
        int tint = Math.round(255 * factor[3]) << 24
                | IntStream.range(0, 3)
                        .map(channel -> Math.round(255 * onScreen(factor[channel])) << 16 - 8 * channel)
                        .sum();
        int cutoff =
                switch (material.getAlphaMode()) {
                    case OPAQUE -> 0;
                    case MASK -> Math.round(255 * material.getAlphaCutoff());
                    case BLEND -> Paint.HALF;
                };
        TextureModel map = material.getBaseColorTexture();
        Optional<Texture> texture = map == null || map.getImageModel() == null
                ? Optional.empty()
                : image(map.getImageModel())
                        .map(image -> new Texture(
                                image,
                                wrap(map.getWrapS()),
                                wrap(map.getWrapT()),
                                !Objects.equals(map.getMagFilter(), NEAREST),
                                cutoff > 0));
        paints.put(
                material,
                new Paint(
                        tint,
                        texture,
                        cutoff,
                        !Screening.inAnyCase(material.getExtensions()).containsKey(Screening.UNLIT)));
        return paints.get(material);
    }

    private Optional<Pixels> image(ImageModel image) throws IOException {
        if (!images.containsKey(image)) {
            if (image.getUri() != null && !IO.isDataUriString(image.getUri())) {
                images.put(image, folder.texture(GltfReader.nameOf(image.getUri()), ImageFiles::decode));
            } else {
                ByteBuffer data = image.getImageData();
                byte[] bytes = new byte[data.remaining()];
                data.get(bytes);
                images.put(image, Optional.of(ImageFiles.decode(bytes)));
            }
        }
        return images.get(image);
    }

    private static Texture.Wrap wrap(Integer mode) {
        return Objects.equals(mode, GltfConstants.GL_CLAMP_TO_EDGE)
                ? Texture.Wrap.CLAMP
                : Objects.equals(mode, MIRRORED) ? Texture.Wrap.MIRROR : Texture.Wrap.REPEAT;
    }

    /** From linear light to sRGB. */
    private static float onScreen(float linear) {
        return (float) Math.max(
                0, Math.min(1, linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055));
    }
}
