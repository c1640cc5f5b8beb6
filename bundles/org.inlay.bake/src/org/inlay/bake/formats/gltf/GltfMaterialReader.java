package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.bake.formats.ModelFolder;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.bake.rig.Srgb;
import org.inlay.bake.rig.Texture;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * Converts each glTF material to a {@link MeshMaterial}, and warns of the features that the rasteriser does not draw.
 */
final class GltfMaterialReader {
    private static final String UNLIT = "KHR_materials_unlit";
    private static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    private static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    private static final String TEXTURE_TRANSFORM = "KHR_texture_transform";

    /** The extensions that are applied here. */
    static final Set<String> EXTENSIONS = Set.of(UNLIT, SPECULAR_GLOSSINESS, EMISSIVE_STRENGTH, TEXTURE_TRANSFORM);

    private static final int NEAREST = 9728;
    private static final int MIRRORED = 33648;

    /** Where a texture gets its coordinates: a vertex attribute, and a transform applied to it. */
    record UvMapping(String attribute, Matrix3x2f transform) {
        static final UvMapping DEFAULT = new UvMapping("TEXCOORD_0", new Matrix3x2f());

        float[] apply(float[] uvs) {
            float[] moved = new float[uvs.length];
            Vector2f point = new Vector2f();
            for (int at = 0; at < uvs.length; at += 2) {
                transform.transformPosition(uvs[at], uvs[at + 1], point);
                moved[at] = point.x;
                moved[at + 1] = point.y;
            }
            return moved;
        }
    }

    /** A material with the coordinate mappings of its colour and emission textures. */
    record MappedMaterial(MeshMaterial meshMaterial, UvMapping colour, UvMapping emission) {
        /** The material of a primitive that names none. */
        static final MappedMaterial PLAIN = new MappedMaterial(
                new MeshMaterial(MeshMaterial.PLAIN_TINT, Optional.empty(), 0, true, false, Optional.empty()),
                UvMapping.DEFAULT,
                UvMapping.DEFAULT);
    }

    private final ModelFolder folder;
    private final GlTF gltf;
    private final GltfModel model;
    private final Map<MaterialModelV2, MappedMaterial> cache = new IdentityHashMap<>();
    private final Map<ImageModel, Optional<Pixels>> images = new IdentityHashMap<>();

    /** For each warning about an undrawn feature, the names of the materials that have the feature. */
    private final Map<String, Set<String>> omissions = new LinkedHashMap<>();

    GltfMaterialReader(ModelFolder folder, GlTF gltf, GltfModel model) {
        this.folder = folder;
        this.gltf = gltf;
        this.model = model;
    }

    /** @param material null for a primitive that names none */
    MappedMaterial materialFor(MaterialModelV2 material) throws IOException {
        if (material != null && !cache.containsKey(material)) {
            cache.put(material, read(material, model.getMaterialModels().indexOf(material)));
        }
        return cache.getOrDefault(material, MappedMaterial.PLAIN);
    }

    /** Issues one warning for each undrawn feature of the materials read so far. */
    void reportOmissions() {
        omissions.forEach(
                (omission, names) -> folder.warn("not-baked", omission + ", in " + Wording.shortList(names, 4)));
    }

    private MappedMaterial read(MaterialModelV2 material, int index) throws IOException {
        // JglTF's model drops the extensions of each texture, so read the material from the parsed JSON.
        GltfObject members = GltfObject.of(
                "materials/" + index, GltfParser.asMap(gltf.getMaterials().get(index)));
        boolean isLit = !members.hasExtension(UNLIT);
        boolean isSpecular = isLit && members.hasExtension(SPECULAR_GLOSSINESS);
        GltfObject surface =
                isSpecular ? members.extension(SPECULAR_GLOSSINESS) : members.object("pbrMetallicRoughness");
        GltfObject map = surface.object(isSpecular ? "diffuseTexture" : "baseColorTexture");
        float[] factor = surface.numbers(isSpecular ? "diffuseFactor" : "baseColorFactor", 1, 1, 1, 1);
        int tint = Math.round(255 * Math.max(0, Math.min(1, factor[3]))) << 24
                | IntStream.range(0, 3)
                        .map(channel -> Math.round(255 * Srgb.fromLinear(factor[channel])) << 16 - 8 * channel)
                        .sum();
        int cutoff =
                switch (material.getAlphaMode()) {
                    case OPAQUE -> 0;
                    case MASK -> Math.round(255 * material.getAlphaCutoff());
                    case BLEND -> MeshMaterial.HALF_ALPHA;
                };
        String name = material.getName() == null ? members.path() : Wording.quote(material.getName());
        omissionsOf(material, members, surface, isLit)
                .forEach(omission -> omissions
                        .computeIfAbsent(omission, first -> new LinkedHashSet<>())
                        .add(name));
        return new MappedMaterial(
                new MeshMaterial(
                        tint,
                        texture(map, cutoff > 0),
                        cutoff,
                        isLit,
                        material.isDoubleSided(),
                        isLit ? emission(members) : Optional.empty()),
                mapping(map),
                mapping(members.object("emissiveTexture")));
    }

    private static List<String> omissionsOf(
            MaterialModelV2 material, GltfObject members, GltfObject surface, boolean isLit) throws IOException {
        List<String> found = new ArrayList<>();
        if (material.getAlphaMode() == MaterialModelV2.AlphaMode.BLEND) {
            found.add("what is translucent is cut out at half its alpha");
        }
        if (isLit && members.has("normalTexture")) {
            found.add("normal maps are not drawn");
        }
        if (isLit && members.has("occlusionTexture")) {
            found.add("occlusion maps are not drawn");
        }
        if (isLit
                && (surface.number("metallicFactor", 0) > 0
                        || Stream.of("metallicRoughnessTexture", "specularGlossinessTexture", "specularFactor")
                                .anyMatch(surface::has))) {
            found.add("metal and gloss are drawn as matte");
        }
        return found;
    }

    private Optional<MeshMaterial.Emission> emission(GltfObject material) throws IOException {
        float[] factor = material.numbers("emissiveFactor", 0, 0, 0);
        float strength = material.extension(EMISSIVE_STRENGTH).number("emissiveStrength", 1);
        float[] colour = {strength * factor[0], strength * factor[1], strength * factor[2]};
        GltfObject map = material.object("emissiveTexture");
        if (colour[0] + colour[1] + colour[2] <= 0) {
            return Optional.empty();
        }
        Optional<Texture> texture = texture(map, false);
        // Without its texture, the whole surface would glow.
        return Optional.of(new MeshMaterial.Emission(colour, texture))
                .filter(emission -> texture.isPresent() || !map.has("index"));
    }

    /** The coordinates are scaled, then turned counter-clockwise on the image, whose v runs down, and then moved. */
    private static UvMapping mapping(GltfObject map) throws IOException {
        GltfObject transform = map.extension(TEXTURE_TRANSFORM);
        float[] offset = transform.numbers("offset", 0, 0);
        float[] scale = transform.numbers("scale", 1, 1);
        return new UvMapping(
                "TEXCOORD_" + (int) transform.number("texCoord", map.number("texCoord", 0)),
                new Matrix3x2f()
                        .translate(offset[0], offset[1])
                        .rotate(-transform.number("rotation", 0))
                        .scale(scale[0], scale[1]));
    }

    private Optional<Texture> texture(GltfObject map, boolean cutsOut) throws IOException {
        if (!map.has("index")) {
            return Optional.empty();
        }
        int index = (int) map.number("index", 0);
        Geometry.requireIndicesInRange(
                new int[] {index}, model.getTextureModels().size(), "textures");
        TextureModel texture = model.getTextureModels().get(index);
        if (texture.getImageModel() == null) {
            folder.warn(
                    "missing-texture",
                    "textures/" + index + " has no PNG or JPEG image, so what it covers is drawn in a plain colour");
            return Optional.empty();
        }
        return image(texture.getImageModel())
                .map(image -> new Texture(
                        image,
                        wrap(texture.getWrapS()),
                        wrap(texture.getWrapT()),
                        !Objects.equals(texture.getMagFilter(), NEAREST),
                        cutsOut));
    }

    private Optional<Pixels> image(ImageModel image) throws IOException {
        if (!images.containsKey(image)) {
            if (image.getUri() != null && !IO.isDataUriString(image.getUri())) {
                images.put(image, folder.readTexture(GltfReader.fileNameOf(image.getUri()), ImageFiles::decode));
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
}
