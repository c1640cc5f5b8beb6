package org.inlay.bake.formats.cal3d;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.bake.formats.ModelFolder;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.bake.rig.Skeleton;
import org.inlay.bake.rig.Skin;
import org.inlay.bake.rig.Texture;
import org.inlay.bake.rig.Track;
import org.inlay.core.Names;
import org.inlay.core.exchange.StrictTextDecoder;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3fc;

/** Reads a {@code .cfg}, and the files that it lists. */
public final class Cal3dReader {
    private static final List<String> KEYS =
            List.of("skeleton", "mesh", "animation", "material", "scale", "path", "morphanim");
    private static final int RAW_HEADER = 12;

    private final ModelFolder folder;
    private final Map<String, List<String>> listed = new HashMap<>();
    private final Map<List<String>, Optional<Texture>> textures = new HashMap<>();
    private String prefix = "";

    public Cal3dReader(ModelFolder folder) {
        this.folder = folder;
    }

    /** Reads the model that a {@code .cfg} describes. Cal3D models stand on Z = 0 and face -Y. */
    public Model read(byte[] config) throws IOException {
        readConfig(StrictTextDecoder.utf8(config).lines().toList());
        if (listedFiles("skeleton").size() != 1) {
            throw new IOException("it must name one skeleton, and names "
                    + listedFiles("skeleton").size());
        }
        List<Skin.Joint> joints = new ArrayList<>();
        Skeleton skeleton = folder.read(listedFiles("skeleton").get(0), file -> {
            List<Cal3dFile.Joint> bones = Cal3dFile.of(file).skeleton();
            bones.forEach(bone -> joints.add(new Skin.Joint(joints.size(), bone.inverseBind())));
            return new Skeleton(bones.stream().map(Cal3dFile.Joint::bone).toList());
        });
        List<MeshMaterial> meshMaterials = listedFiles("material").stream()
                .map(name -> toMeshMaterial(
                        folder.read(name, file -> Cal3dFile.of(file).material())))
                .toList();
        for (String name : listedFiles("mesh")) {
            folder.read(name, file -> {
                for (RawSubmesh raw : Cal3dFile.of(file).mesh()) {
                    if (raw.hasVertexColours()) {
                        folder.warn("not-baked", "the vertex colours of " + name + " are not drawn");
                    }
                    folder.add(raw.build(
                            stemOf(name),
                            joints,
                            raw.material() >= 0 && raw.material() < meshMaterials.size()
                                    ? meshMaterials.get(raw.material())
                                    : MeshMaterial.PLAIN));
                }
                return name;
            });
        }
        List<ModelClip> clips = listedFiles("animation").stream()
                .map(name -> folder.read(
                        name, file -> toClip(stemOf(name), Cal3dFile.of(file).animation(), skeleton)))
                .toList();
        return folder.buildModel(skeleton, clips, new Matrix4f(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1));
    }

    private void readConfig(List<String> lines) throws IOException {
        for (int number = 1; number <= lines.size(); number++) {
            String[] pair = lines.get(number - 1).replace('\u00A0', ' ').strip().split("\\s*=\\s*", 2);
            String key = pair[0].toLowerCase(Locale.ROOT);
            if (key.startsWith("#") || key.isEmpty() && pair.length == 1) {
                continue;
            }
            if (pair.length < 2 || !KEYS.contains(key) || pair[1].isEmpty() && !key.equals("path")) {
                throw new IOException("line " + number + " is not KEY=VALUE, with one of " + String.join(", ", KEYS));
            }
            if (key.equals("path")) {
                prefix = pair[1].isEmpty() ? "" : pair[1].replaceFirst("[/\\\\]?$", "/");
            } else if (key.equals("morphanim")) {
                folder.warn("not-baked", "the morph animation " + pair[1] + " is not read");
            } else {
                listed.computeIfAbsent(key, first -> new ArrayList<>()).add(resolveName(pair[1]));
            }
        }
    }

    /**
     * Applies the {@code path=} prefix only if the file exists there, because Cal3D's demos give it relative to their
     * own working folder.
     */
    private String resolveName(String name) {
        return folder.has(prefix + name) ? prefix + name : name;
    }

    private List<String> listedFiles(String key) {
        return listed.getOrDefault(key, List.of());
    }

    /**
     * Converts a material. A second texture whose name ends in {@code alpha} is used as the alpha mask of the first.
     */
    private MeshMaterial toMeshMaterial(Cal3dFile.Material material) {
        List<String> maps = IntStream.range(0, material.maps().size())
                .filter(map -> map == 0
                        || map == 1 && Names.key(stemOf(material.maps().get(1))).endsWith("alpha"))
                .mapToObj(material.maps()::get)
                .filter(name -> !name.isEmpty())
                .toList();
        material.maps().stream()
                .filter(name -> !name.isEmpty() && !maps.contains(name))
                .forEach(name -> folder.warn("not-baked", "the further texture " + name + " is not drawn"));
        Optional<Texture> texture = maps.isEmpty()
                ? Optional.empty()
                : textures.computeIfAbsent(
                        maps,
                        first -> readImage(maps.get(0)).map(image -> {
                            Pixels cut = maps.stream()
                                    .skip(1)
                                    .findFirst()
                                    .flatMap(this::readImage)
                                    .map(mask -> Pixels.of(
                                            image.width(),
                                            image.height(),
                                            (x, y) -> image.argb(x, y) & 0xFFFFFF
                                                    | mask.argb((int) ((long) x * mask.width() / image.width()), (int)
                                                                    ((long) y * mask.height() / image.height()))
                                                            << 24))
                                    .orElse(image);
                            return new Texture(cut, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, true, !cut.isOpaque());
                        }));
        return new MeshMaterial(
                texture.isPresent() ? -1 : 0xFF000000 | material.diffuse(),
                texture,
                texture.filter(Texture::cutsOut).isPresent() ? MeshMaterial.HALF_ALPHA : 0,
                true);
    }

    private Optional<Pixels> readImage(String name) {
        return folder.readTexture(
                resolveName(name),
                file -> Names.extension(name).equals("raw")
                        ? decodeRawImage(file)
                        : Names.extension(name).equals("tga")
                                ? ImageFiles.decode(name, file)
                                : ImageFiles.decode(file));
    }

    /** Decodes a {@code .raw} texture: width, height and bytes per pixel, followed by the rows from the top. */
    private static Pixels decodeRawImage(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int width = in.getInt();
        int height = in.getInt();
        int depth = in.getInt();
        if (width < 1 || height < 1 || depth < 3 || depth > 4 || (long) width * height > in.remaining() / depth) {
            throw new IOException("it says " + width + "x" + height + " pixels of " + depth + " bytes, and has "
                    + in.remaining() + " bytes of them");
        }
        return Pixels.of(width, height, (x, y) -> {
            int at = RAW_HEADER + (y * width + x) * depth;
            return (depth == 4 ? file[at + 3] : 255) << 24
                    | (file[at] & 255) << 16
                    | (file[at + 1] & 255) << 8
                    | file[at + 2] & 255;
        });
    }

    private static ModelClip toClip(String name, Cal3dFile.RawAnimation motion, Skeleton skeleton) throws IOException {
        Geometry.requireIndicesInRange(
                motion.tracks().stream().mapToInt(Cal3dFile.KeyframeTrack::bone).toArray(),
                skeleton.bones().size(),
                "bones");
        List<Track> tracks = new ArrayList<>();
        for (Cal3dFile.KeyframeTrack track : motion.tracks()) {
            Vector3fc rest = skeleton.bones().get(track.bone()).translation();
            float[] times = RawSubmesh.concatenate(track.keys(), key -> new float[] {key.time()});
            tracks.add(new Track(
                            track.bone(),
                            Track.Path.TRANSLATION,
                            Track.Interpolation.LINEAR,
                            times,
                            RawSubmesh.concatenate(
                                    track.keys(),
                                    key -> key.transform()[0] == Cal3dFile.AT_REST
                                            ? new float[] {rest.x(), rest.y(), rest.z()}
                                            : Arrays.copyOf(key.transform(), 3)))
                    .validated());
            tracks.add(new Track(
                    track.bone(),
                    Track.Path.ROTATION,
                    Track.Interpolation.LINEAR,
                    times,
                    RawSubmesh.concatenate(track.keys(), key -> {
                        Quaternionf turn = Cal3dFile.rotation(key.transform());
                        return new float[] {turn.x, turn.y, turn.z, turn.w};
                    })));
        }
        return new ModelClip(name, motion.duration(), tracks, true).validated();
    }

    private static String stemOf(String file) {
        return Names.stem(file.replace('\\', '/'));
    }
}
