package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.v2.GltfModelCreatorV2;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.bake.formats.ModelFolder;
import org.inlay.bake.rig.Bone;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Skeleton;
import org.inlay.bake.rig.Skin;
import org.inlay.bake.rig.Track;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Reads a {@code .gltf} or {@code .glb}. Every node becomes a bone, and a mesh without a skin is carried by its node
 * alone.
 */
public final class GltfReader {
    /**
     * Kept in a field because a logger that is garbage collected loses its level. It is silenced, as this package
     * checks all that JglTF would log.
     */
    private static final Logger JGLTF_LOGGER = Logger.getLogger("de.javagl");

    private final ModelFolder folder;
    private AccessorReader accessorReader;
    private final Map<NodeModel, Integer> bones = new IdentityHashMap<>();

    public GltfReader(ModelFolder folder) {
        this.folder = folder;
    }

    public Model read(byte[] file) throws IOException {
        JGLTF_LOGGER.setLevel(Level.OFF);
        try {
            GltfAssetV2 asset = GltfParser.parse(file);
            accessorReader = new AccessorReader(asset.getGltf());
            GltfParser.checkCounts(asset.getGltf());
            Skeleton skeleton = readSkeleton(asset.getGltf());
            attachBuffers(asset);
            // An image is read when a material needs it, and may be missing.
            asset.getImageReferences().forEach(image -> image.getTarget().accept(Buffers.create(0)));
            GltfModel model = GltfModelCreatorV2.create(asset);
            accessorReader.linkSparseParts(model);
            model.getNodeModels().forEach(node -> bones.put(node, bones.size()));
            GltfMaterialReader materialReader = new GltfMaterialReader(folder, asset.getGltf(), model);
            PrimitiveReader primitiveReader = new PrimitiveReader(folder, accessorReader, materialReader);
            for (NodeModel node : visibleNodes(model, asset.getGltf())) {
                for (MeshModel mesh : node.getMeshModels()) {
                    float[] weights = Stream.of(node.getWeights(), mesh.getWeights())
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(Geometry.NONE);
                    primitiveReader.add(
                            mesh,
                            Objects.toString(
                                    mesh.getName(), Objects.toString(node.getName(), "mesh" + bones.get(node))),
                            bones.get(node),
                            readJoints(node.getSkinModel()),
                            weights);
                }
            }
            materialReader.reportOmissions();
            GltfParser.unsupportedExtensions(asset.getGltf().getExtensionsUsed())
                    .forEach(extension -> folder.warn("not-baked", "the extension " + extension + " is not applied"));
            List<ModelClip> clips = new ArrayList<>();
            for (AnimationModel animation : model.getAnimationModels()) {
                clips.add(readClip(animation, Objects.toString(animation.getName(), "animation" + clips.size())));
            }
            return folder.buildModel(skeleton, clips, new Matrix4f());
        } catch (Refusal | BufferUnderflowException named) {
            throw named;
        } catch (IndexOutOfBoundsException e) {
            throw new IOException(
                    "an index is out of range" + (e.getMessage() == null ? "" : ": " + e.getMessage()), e);
        } catch (RuntimeException e) {
            // On a missing property or a wrong length, JglTF throws arbitrary runtime exceptions.
            throw new IOException("it is damaged, or lacks something that glTF requires", e);
        }
    }

    /** Decodes a URI into a file name relative to the model's folder. */
    static String fileNameOf(String uri) {
        return URLDecoder.decode(
                uri.replace("+", "%2B").replaceAll("%(?![0-9A-Fa-f]{2})", "%25"), StandardCharsets.UTF_8);
    }

    /**
     * Builds the skeleton, which rejects cycles. Must run before JglTF links the nodes, since JglTF would follow a
     * cycle for ever.
     */
    private static Skeleton readSkeleton(GlTF gltf) throws IOException {
        List<Node> nodes = GltfParser.orEmpty(gltf.getNodes());
        Map<Integer, Integer> parents = new HashMap<>();
        for (int parent = 0; parent < nodes.size(); parent++) {
            for (int child : GltfParser.orEmpty(nodes.get(parent).getChildren())) {
                Geometry.requireIndicesInRange(new int[] {child}, nodes.size(), "nodes");
                if (parents.put(child, parent) != null) {
                    throw new IOException("nodes/" + child + " has two parents, or is part of a cycle");
                }
            }
        }
        return new Skeleton(IntStream.range(0, nodes.size())
                .mapToObj(index -> {
                    Node node = nodes.get(index);
                    float[] turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
                    return new Bone(
                            Objects.toString(node.getName(), "nodes/" + index),
                            parents.getOrDefault(index, -1),
                            new Matrix4f().set(Objects.requireNonNullElse(node.getMatrix(), node.defaultMatrix())),
                            new Vector3f(Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation())),
                            new Quaternionf(turn[0], turn[1], turn[2], turn[3]),
                            new Vector3f(Objects.requireNonNullElse(node.getScale(), node.defaultScale())));
                })
                .toList());
    }

    /** Reads the buffers and hands their bytes to JglTF, so that JglTF never opens a URI itself. */
    private void attachBuffers(GltfAssetV2 asset) throws IOException {
        for (Buffer buffer : GltfParser.orEmpty(asset.getGltf().getBuffers())) {
            String uri = buffer.getUri();
            boolean isInside = uri == null || IO.isDataUriString(uri);
            byte[] bytes = uri == null
                    ? new byte[0]
                    : isInside ? IO.readDataUri(uri) : folder.read(fileNameOf(uri), read -> read);
            int length = uri == null && asset.getBinaryData() != null
                    ? asset.getBinaryData().capacity()
                    : bytes.length;
            if (length < buffer.getByteLength()) {
                throw new IOException((isInside ? "a buffer" : fileNameOf(uri)) + " is truncated: it has " + length
                        + " of " + buffer.getByteLength() + " bytes");
            }
            if (!isInside) {
                asset.getBufferReferences().stream()
                        .filter(reference -> reference.getUri().equals(uri))
                        .forEach(reference -> reference.getTarget().accept(Buffers.create(bytes)));
            }
        }
    }

    /** Returns the nodes of the default scene, or all nodes if the file has no scene. */
    private static List<NodeModel> visibleNodes(GltfModel model, GlTF gltf) {
        if (model.getSceneModels().isEmpty()) {
            return model.getNodeModels();
        }
        Set<NodeModel> seen = new LinkedHashSet<>();
        Deque<NodeModel> open = new ArrayDeque<>(model.getSceneModels()
                .get(Objects.requireNonNullElse(gltf.getScene(), 0))
                .getNodeModels());
        while (!open.isEmpty()) {
            NodeModel node = open.remove();
            open.addAll(seen.add(node) ? node.getChildren() : List.of());
        }
        return List.copyOf(seen);
    }

    private List<Skin.Joint> readJoints(SkinModel skin) throws IOException {
        if (skin == null) {
            return List.of();
        }
        float[] binds = accessorReader.floats(skin.getInverseBindMatrices());
        return IntStream.range(0, skin.getJoints().size())
                .mapToObj(joint -> new Skin.Joint(
                        bones.get(skin.getJoints().get(joint)),
                        binds.length == 0 ? new Matrix4f() : new Matrix4f().set(binds, 16 * joint)))
                .toList();
    }

    private ModelClip readClip(AnimationModel animation, String name) throws IOException {
        List<Track> tracks = new ArrayList<>();
        for (AnimationModel.Channel channel : animation.getChannels()) {
            Optional<Track.Path> path = Stream.of(Track.Path.values())
                    .filter(known -> known.name().equalsIgnoreCase(channel.getPath()) && channel.getNodeModel() != null)
                    .findFirst();
            if (path.isPresent()) {
                Track track = new Track(
                                bones.get(channel.getNodeModel()),
                                path.get(),
                                Track.Interpolation.valueOf(
                                        channel.getSampler().getInterpolation().name()),
                                accessorReader.floats(channel.getSampler().getInput()),
                                accessorReader.floats(channel.getSampler().getOutput()))
                        .validated();
                int width = path.get() == Track.Path.WEIGHTS
                        ? Math.max(1, track.width())
                        : path.get() == Track.Path.ROTATION ? 4 : 3;
                accessorReader.floats(
                        channel.getSampler().getOutput(),
                        track.times().length
                                * width
                                * (track.interpolation() == Track.Interpolation.CUBICSPLINE ? 3 : 1),
                        "a channel of " + Wording.quote(name));
                tracks.add(track);
            }
        }
        return new ModelClip(
                        name,
                        (float) tracks.stream()
                                .mapToDouble(track -> track.times()[track.times().length - 1])
                                .max()
                                .orElse(0),
                        tracks,
                        false)
                .validated();
    }
}
