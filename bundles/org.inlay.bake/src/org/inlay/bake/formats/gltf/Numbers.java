package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Geometry;
import org.inlay.core.problems.Wording;

/** Reads accessors into arrays, each once however many nodes share it. */
final class Numbers {
    private final Map<AccessorModel, float[]> read = new IdentityHashMap<>();

    /** With normalised integers as fractions. None gives no numbers. */
    float[] floats(AccessorModel accessor) throws IOException {
        if (accessor == null || read.containsKey(accessor)) {
            return read.getOrDefault(accessor, Geometry.NONE);
        }
        AccessorData data = accessor.getAccessorData();
        float[] numbers = new float[data.getTotalNumComponents()];
        boolean isSigned = data instanceof AccessorByteData bytes && !bytes.isUnsigned()
                || data instanceof AccessorShortData shorts && !shorts.isUnsigned();
        float most = (1L << Byte.SIZE * accessor.getComponentSizeInBytes() - (isSigned ? 1 : 0)) - 1;
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = data instanceof AccessorFloatData floats
                    ? floats.get(i)
                    : accessor.isNormalized() ? Math.max(-1, integer(data, i) / most) : integer(data, i);
            if (!Float.isFinite(numbers[i])) {
                throw new IOException("an accessor holds " + numbers[i] + " where a number belongs");
            }
        }
        read.put(accessor, numbers);
        return numbers;
    }

    /** Of an attribute that must have so many numbers, unless it is left out. */
    float[] floats(AccessorModel accessor, int count, String name) throws IOException {
        float[] numbers = floats(accessor);
        if (accessor != null && numbers.length != count) {
            throw new IOException(name + " has " + Wording.count(numbers.length, "number") + ", and needs " + count);
        }
        return numbers;
    }

    static int[] integers(AccessorModel accessor) throws IOException {
        AccessorData data = accessor.getAccessorData();
        if (data instanceof AccessorFloatData) {
            throw new IOException("an accessor has fractions where indices belong");
        }
        return IntStream.range(0, data.getTotalNumComponents())
                .map(i -> integer(data, i))
                .toArray();
    }

    private static int integer(AccessorData data, int index) {
        return data instanceof AccessorByteData bytes
                ? bytes.getInt(index)
                : data instanceof AccessorShortData shorts ? shorts.getInt(index) : ((AccessorIntData) data).get(index);
    }
}
