package org.inlay.bake.formats.gltf;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A JSON object of a glTF file, such as a material, with its extensions. Keys match in any letter case. */
record GltfObject(String path, Map<String, Object> values) {
    static GltfObject of(String path, Object value) throws IOException {
        if (value != null && !(value instanceof Map)) {
            throw notAllowed(path);
        }
        Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, member) -> values.put(key.toString(), member));
        }
        return new GltfObject(path, values);
    }

    boolean has(String key) {
        return values.get(key) != null;
    }

    /** Returns the child object under a key, or an empty object if the key is absent. */
    GltfObject object(String key) throws IOException {
        return of(path + "/" + key, values.get(key));
    }

    GltfObject extension(String name) throws IOException {
        return object("extensions").object(name);
    }

    boolean hasExtension(String name) throws IOException {
        return object("extensions").has(name);
    }

    float number(String key, float usual) throws IOException {
        return has(key) ? number(key, values.get(key)) : usual;
    }

    /** Returns the array under a key, or the default if the key is absent. The array must be as long as the default. */
    float[] numbers(String key, float... usual) throws IOException {
        if (!has(key)) {
            return usual;
        }
        if (!(values.get(key) instanceof List<?> items) || items.size() != usual.length) {
            throw notAllowed(path + "/" + key);
        }
        float[] numbers = new float[usual.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = number(key, items.get(i));
        }
        return numbers;
    }

    private float number(String key, Object value) throws IOException {
        if (value instanceof Number number && Float.isFinite(number.floatValue())) {
            return number.floatValue();
        }
        throw notAllowed(path + "/" + key);
    }

    private static IOException notAllowed(String path) {
        return new IOException("the value of " + path + " is not allowed");
    }
}
