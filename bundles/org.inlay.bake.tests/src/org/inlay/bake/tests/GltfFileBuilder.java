package org.inlay.bake.tests;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a small glTF file, whose numbers are in a data URI. Its JSON is given with single quotes. */
final class GltfFileBuilder {
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Starts a file whose accessor 0 holds one triangle, with neither normals nor indices. */
    static GltfFileBuilder triangle() {
        GltfFileBuilder file = new GltfFileBuilder();
        file.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
        return file;
    }

    /** Adds an accessor of floats, and returns its index. */
    int floats(String type, float... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(numbers);
        return add(type, "'componentType': 5126", numbers.length, bytes.array());
    }

    int bytes(String type, boolean normalised, int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate((numbers.length + 3) / 4 * 4);
        IntStream.of(numbers).forEach(number -> bytes.put((byte) number));
        return add(type, "'componentType': 5121, 'normalized': " + normalised, numbers.length, bytes.array());
    }

    /**
     * Returns a file with one node and one mesh, given the JSON members of the primitive and any further members of the
     * file.
     */
    String ofOneMesh(String primitive, String members) {
        return toJson("'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{" + primitive + "}]}]"
                + (members.isEmpty() ? "" : ", " + members));
    }

    /**
     * Returns a file with the triangle of accessor 0, and a clip named {@code act} that animates one property of its
     * node.
     */
    String animating(String path, String interpolation, int times, int values) {
        return ofOneMesh("'attributes': {'POSITION': 0}", clip(path, interpolation, times, values));
    }

    static String clip(String path, String interpolation, int times, int values) {
        return "'animations': [{'name': 'act', 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '%s'}}], 'samplers': [{'interpolation': '%s', 'input': %d, 'output': %d}]}]"
                .formatted(path, interpolation, times, values);
    }

    String toJson(String members) {
        return "{'asset': {'version': '2.0'}, %s,%n'accessors': %s,%n'bufferViews': %s,%n'buffers': [{'byteLength': %d, 'uri': 'data:application/octet-stream;base64,%s'}]}"
                .formatted(
                        members,
                        accessors,
                        views,
                        buffer.size(),
                        Base64.getEncoder().encodeToString(buffer.toByteArray()))
                .replace('\'', '"');
    }

    private int add(String type, String component, int numbers, byte[] bytes) {
        accessors.add("{'bufferView': %d, 'type': '%s', 'count': %d, %s}"
                .formatted(
                        views.size(),
                        type,
                        type.equals("SCALAR") ? numbers : numbers / (type.charAt(3) - '0'),
                        component));
        views.add("{'buffer': 0, 'byteOffset': %d, 'byteLength': %d}".formatted(buffer.size(), bytes.length));
        buffer.writeBytes(bytes);
        return accessors.size() - 1;
    }
}
