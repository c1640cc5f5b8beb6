package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.formats.ModelFolder;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.MorphTargets;
import org.inlay.bake.rig.Skin;
import org.inlay.bake.rig.Srgb;
import org.inlay.bake.rig.Submesh;
import org.inlay.bake.rig.Texture;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;

/** Makes a submesh of each primitive of a mesh. */
final class PrimitiveReader {
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final ModelFolder folder;
    private final AccessorReader accessorReader;
    private final GltfMaterialReader materialReader;

    PrimitiveReader(ModelFolder folder, AccessorReader accessorReader, GltfMaterialReader materialReader) {
        this.folder = folder;
        this.accessorReader = accessorReader;
        this.materialReader = materialReader;
    }

    /** @param joints empty if the node has no skin */
    void add(MeshModel mesh, String name, int bone, List<Skin.Joint> joints, float[] weights) throws IOException {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            Map<String, AccessorModel> attributes = GltfParser.withCaseInsensitiveKeys(primitive.getAttributes());
            if (primitive.getMode() < GltfConstants.GL_TRIANGLES || !attributes.containsKey("POSITION")) {
                folder.warn("not-baked", "the points and lines of " + Wording.quote(name) + " are not drawn");
                continue;
            }
            int vertices = attributes.get("POSITION").getCount();
            GltfMaterialReader.MappedMaterial material =
                    materialReader.materialFor((MaterialModelV2) primitive.getMaterialModel());
            Geometry geometry = new Geometry(
                    accessorReader.floats(attributes.get("POSITION"), 3 * vertices, "POSITION"),
                    accessorReader.floats(attributes.get("NORMAL"), 3 * vertices, "NORMAL"),
                    uvs(attributes, material.meshMaterial().texture(), material.colour(), vertices),
                    uvs(
                            attributes,
                            material.meshMaterial().emission().flatMap(MeshMaterial.Emission::texture),
                            material.emission(),
                            vertices),
                    colours(attributes.get("COLOR_0"), vertices),
                    alphas(attributes.get("COLOR_0"), vertices),
                    triangles(primitive, vertices));
            List<float[]> moves = new ArrayList<>();
            List<float[]> turns = new ArrayList<>();
            for (Map<String, AccessorModel> written : primitive.getTargets()) {
                Map<String, AccessorModel> target = GltfParser.withCaseInsensitiveKeys(written);
                moves.add(accessorReader.floats(target.get("POSITION"), 3 * vertices, "a morph target"));
                turns.add(accessorReader.floats(target.get("NORMAL"), 3 * vertices, "a morph target"));
                if (target.keySet().stream().anyMatch(key -> key.matches("(?i)(COLOR|TEXCOORD)_.*"))) {
                    folder.warn(
                            "not-baked",
                            "the morph targets of " + Wording.quote(name)
                                    + " change neither colours nor texture coordinates");
                }
            }
            folder.add(new Submesh(
                    name,
                    geometry,
                    joints.isEmpty() || !attributes.containsKey("JOINTS_0")
                            ? rigidSkin(bone, vertices)
                            : skin(attributes, joints, vertices),
                    new MorphTargets(bone, weights, moves, turns),
                    Cloth.NONE,
                    material.meshMaterial()));
        }
    }

    private int[] triangles(MeshPrimitiveModel primitive, int vertices) throws IOException {
        int[] listed = primitive.getIndices() == null
                ? IntStream.range(0, vertices).toArray()
                : accessorReader.integers(primitive.getIndices());
        Geometry.requireIndicesInRange(listed, vertices, "vertices");
        return primitive.getMode() == STRIP || primitive.getMode() == FAN
                ? IntStream.range(2, listed.length)
                        // Every second triangle of a strip runs the other way round.
                        .flatMap(i -> primitive.getMode() == FAN
                                ? IntStream.of(listed[0], listed[i - 1], listed[i])
                                : IntStream.of(listed[i - 2 + i % 2], listed[i - 1 - i % 2], listed[i]))
                        .toArray()
                : Arrays.copyOf(listed, listed.length / 3 * 3);
    }

    private float[] colours(AccessorModel accessor, int vertices) throws IOException {
        int width = accessor == null ? 0 : Math.max(3, accessor.getElementType().getNumComponents());
        float[] linear = accessorReader.floats(accessor, width * vertices, "COLOR_0");
        float[] shown = new float[accessor == null ? 0 : 3 * vertices];
        for (int i = 0; i < shown.length; i++) {
            shown[i] = Srgb.fromLinear(linear[i / 3 * width + i % 3]);
        }
        return shown;
    }

    private float[] alphas(AccessorModel accessor, int vertices) throws IOException {
        float[] colours = accessorReader.floats(accessor);
        float[] alphas = new float[colours.length == 4 * vertices ? vertices : 0];
        for (int i = 0; i < alphas.length; i++) {
            alphas[i] = Math.max(0, Math.min(1, colours[4 * i + 3]));
        }
        return alphas;
    }

    private float[] uvs(
            Map<String, AccessorModel> attributes,
            Optional<Texture> texture,
            GltfMaterialReader.UvMapping mapping,
            int vertices)
            throws IOException {
        float[] uvs = accessorReader.floats(attributes.get(mapping.attribute()), 2 * vertices, mapping.attribute());
        if (texture.isPresent() && uvs.length == 0) {
            folder.warn("missing-texture", "a mesh lacks " + mapping.attribute() + ", so its texture is not drawn");
        }
        return texture.isPresent() ? mapping.apply(uvs) : Geometry.NONE;
    }

    private static Skin rigidSkin(int bone, int vertices) {
        float[] whole = new float[vertices];
        Arrays.fill(whole, 1);
        return new Skin(
                List.of(new Skin.Joint(bone, new Matrix4f())),
                IntStream.rangeClosed(0, vertices).toArray(),
                new int[vertices],
                whole);
    }

    /**
     * Reads the JOINTS_n and WEIGHTS_n sets, each with four influences per vertex. An influence of weight 0 may name
     * any joint.
     */
    private Skin skin(Map<String, AccessorModel> attributes, List<Skin.Joint> joints, int vertices) throws IOException {
        List<float[]> indices = new ArrayList<>();
        List<float[]> shares = new ArrayList<>();
        for (int set = 0; attributes.containsKey("JOINTS_" + set) && attributes.containsKey("WEIGHTS_" + set); set++) {
            indices.add(accessorReader.floats(attributes.get("JOINTS_" + set), 4 * vertices, "JOINTS_" + set));
            shares.add(accessorReader.floats(attributes.get("WEIGHTS_" + set), 4 * vertices, "WEIGHTS_" + set));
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
        Geometry.requireIndicesInRange(Arrays.copyOf(influences, count), joints.size(), "joints");
        return new Skin(joints, starts, influences, weights);
    }
}
