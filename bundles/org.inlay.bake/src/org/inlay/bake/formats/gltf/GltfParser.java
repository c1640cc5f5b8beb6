package org.inlay.bake.formats.gltf;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.inlay.bake.rig.Geometry;
import org.inlay.core.exchange.JsonErrors;

/**
 * Parses a glTF file into JglTF's classes, and refuses input that JglTF would silently ignore, follow without bounds,
 * or allocate unlimited memory for.
 */
final class GltfParser {
    private static final String QUANTIZATION = "KHR_mesh_quantization";
    private static final int HEADER = 12;

    /** The most bytes that all accessors may hold together. */
    private static final long MAX_BYTES = 256L << 20;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private GltfParser() {}

    static GltfAssetV2 parse(byte[] file) throws IOException {
        boolean isBinary = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1).equals("glTF");
        Optional<RawGltfData> chunks = isBinary ? Optional.of(readGlbChunks(file)) : Optional.empty();
        GlTF gltf = parseJson(chunks.map(found -> Buffers.createByteBufferInputStream(found.getJsonData()))
                .orElseGet(() -> new ByteArrayInputStream(file)));
        if (gltf == null
                || gltf.getAsset() == null
                || !String.valueOf(gltf.getAsset().getVersion()).startsWith("2.")
                || !Objects.toString(gltf.getAsset().getMinVersion(), "2.0").equals("2.0")) {
            throw new IOException("it is not of glTF version 2.0");
        }
        List<String> unsupported = unsupportedExtensions(gltf.getExtensionsRequired());
        if (!unsupported.isEmpty()) {
            throw new IOException(
                    "it requires " + String.join(", ", unsupported) + ", which is not supported; export it without");
        }
        return new GltfAssetV2(gltf, chunks.map(RawGltfData::getBinaryData).orElse(null));
    }

    /** Returns the extensions in the list that Inlay does not apply. */
    static List<String> unsupportedExtensions(List<String> extensions) {
        return orEmpty(extensions).stream()
                .filter(extension ->
                        !extension.equals(QUANTIZATION) && !GltfMaterialReader.EXTENSIONS.contains(extension))
                .toList();
    }

    /** Converts a JglTF object to maps, lists and plain values. */
    static Object asMap(Object parsed) {
        return JSON.convertValue(parsed, Object.class);
    }

    /** Returns the list, or an empty one for the null that stands for an omitted glTF property. */
    static <T> List<T> orEmpty(List<T> items) {
        return items == null ? List.of() : items;
    }

    /** Copies a map that JglTF leaves unparsed, so that its keys match in any letter case as all other keys do. */
    static <T> Map<String, T> withCaseInsensitiveKeys(Map<String, T> members) {
        Map<String, T> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        found.putAll(members == null ? Map.of() : members);
        return found;
    }

    private static RawGltfData readGlbChunks(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        in.getInt();
        int version = in.getInt();
        if (version != 2) {
            throw new IOException("it is of glTF version " + version + ", not 2");
        }
        int length = in.getInt();
        if (length < HEADER || length > file.length) {
            throw new IOException(
                    "it is truncated: it has " + file.length + " of " + Integer.toUnsignedLong(length) + " bytes");
        }
        return RawBinaryGltfDataReaderV2.readBinaryGltf(in.rewind().limit(length));
    }

    /** Parses with Jackson directly, because JglTF's parser only logs an invalid value. */
    private static GlTF parseJson(InputStream bytes) throws IOException {
        try {
            return JSON.readValue(bytes, GlTF.class);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null
                    ? ""
                    : ", at line " + e.getLocation().getLineNr();
            throw new IOException(describeFailure(e) + line, e);
        }
    }

    private static String describeFailure(JsonProcessingException failure) {
        if (!(failure instanceof JsonMappingException wrong)) {
            return "not valid JSON: " + JsonErrors.cause(failure);
        }
        if (wrong.getCause() instanceof JsonParseException syntax) {
            return describeFailure(syntax);
        }
        String path = wrong.getPath().stream()
                .map(step -> Objects.toString(step.getFieldName(), String.valueOf(step.getIndex())))
                .collect(Collectors.joining("/"));
        return path.isEmpty() ? "it is empty, or no glTF" : "the value of " + path + " is not allowed";
    }

    /**
     * Checks that buffer views and accessors fit their buffers. Call after {@link AccessorReader} has split the sparse
     * accessors.
     */
    static void checkCounts(GlTF gltf) throws IOException {
        List<BufferView> views = orEmpty(gltf.getBufferViews());
        Geometry.requireIndicesInRange(
                views.stream().mapToInt(BufferView::getBuffer).toArray(),
                orEmpty(gltf.getBuffers()).size(),
                "buffers");
        for (BufferView view : views) {
            if ((long) Objects.requireNonNullElse(view.getByteOffset(), 0) + view.getByteLength()
                    > gltf.getBuffers().get(view.getBuffer()).getByteLength()) {
                throw new IOException("bufferViews/" + views.indexOf(view) + " reaches beyond its buffer");
            }
        }
        long room = 0;
        for (Accessor accessor : orEmpty(gltf.getAccessors())) {
            long element = (long) Accessors.getNumComponentsForAccessorType(accessor.getType())
                    * Accessors.getNumBytesForAccessorComponentType(accessor.getComponentType());
            long available = MAX_BYTES;
            long stride = element;
            if (accessor.getBufferView() != null) {
                Geometry.requireIndicesInRange(new int[] {accessor.getBufferView()}, views.size(), "buffer views");
                available = views.get(accessor.getBufferView()).getByteLength()
                        - Objects.requireNonNullElse(accessor.getByteOffset(), 0);
                stride = Math.max(
                        element,
                        Objects.requireNonNullElse(
                                views.get(accessor.getBufferView()).getByteStride(), 0));
            }
            room += element * accessor.getCount();
            if (stride * (accessor.getCount() - 1) + element > available || room > MAX_BYTES) {
                throw new IOException("accessors/" + gltf.getAccessors().indexOf(accessor) + " counts "
                        + accessor.getCount() + " elements, for which there is no room");
            }
        }
    }
}
