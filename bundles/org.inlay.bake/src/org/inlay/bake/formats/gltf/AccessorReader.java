package org.inlay.bake.formats.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModel;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.inlay.bake.rig.Geometry;
import org.inlay.core.problems.Wording;

/** Reads glTF accessors into arrays. An accessor that several nodes share is read only once. */
final class AccessorReader {
    private final Map<AccessorModel, float[]> cache = new IdentityHashMap<>();

    /**
     * Maps the index of each sparse accessor to the index of the added accessor that holds its indices. The accessor
     * after that holds its values.
     */
    private final Map<Integer, Integer> sparseParts = new HashMap<>();

    private final Map<AccessorModel, List<AccessorModel>> sparse = new IdentityHashMap<>();

    /**
     * Splits each sparse accessor into three dense ones (base, indices and values), because JglTF returns no data for
     * sparse accessors and drops their offsets.
     */
    AccessorReader(GlTF gltf) throws IOException {
        List<Accessor> accessors = GltfParser.orEmpty(gltf.getAccessors());
        for (int index = 0, count = accessors.size(); index < count; index++) {
            Accessor whole = accessors.get(index);
            AccessorSparse parts = whole.getSparse();
            if (parts != null) {
                if (parts.getCount() > whole.getCount()) {
                    throw new IOException("accessors/" + index + " replaces more elements than it has");
                }
                whole.setSparse(null);
                sparseParts.put(index, gltf.getAccessors().size());
                gltf.addAccessors(newDenseAccessor(
                        parts.getIndices().getBufferView(),
                        parts.getIndices().getByteOffset(),
                        parts.getCount(),
                        "SCALAR",
                        parts.getIndices().getComponentType()));
                Accessor values = newDenseAccessor(
                        parts.getValues().getBufferView(),
                        parts.getValues().getByteOffset(),
                        parts.getCount(),
                        whole.getType(),
                        whole.getComponentType());
                values.setNormalized(whole.isNormalized());
                gltf.addAccessors(values);
            }
        }
    }

    /** Looks up the parts of the sparse accessors, once JglTF has built its model. */
    void linkSparseParts(GltfModel model) {
        List<AccessorModel> all = model.getAccessorModels();
        sparseParts.forEach((whole, indices) -> sparse.put(all.get(whole), all.subList(indices, indices + 2)));
    }

    /** Returns an accessor's numbers, with normalised integers as fractions. A null accessor gives an empty array. */
    float[] floats(AccessorModel accessor) throws IOException {
        if (accessor == null || cache.containsKey(accessor)) {
            return cache.getOrDefault(accessor, Geometry.NONE);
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
        if (sparse.containsKey(accessor)) {
            int[] indices = integers(sparse.get(accessor).get(0));
            float[] values = floats(sparse.get(accessor).get(1));
            Geometry.requireIndicesInRange(indices, accessor.getCount(), "elements of a sparse accessor");
            int width = values.length / indices.length;
            for (int i = 0; i < indices.length; i++) {
                System.arraycopy(values, i * width, numbers, indices[i] * width, width);
            }
        }
        cache.put(accessor, numbers);
        return numbers;
    }

    /**
     * Returns an attribute's numbers, and checks that there are exactly {@code count} of them unless the accessor is
     * null.
     */
    float[] floats(AccessorModel accessor, int count, String name) throws IOException {
        float[] numbers = floats(accessor);
        if (accessor != null && numbers.length != count) {
            throw new IOException(name + " has " + Wording.count(numbers.length, "number") + ", and needs " + count);
        }
        return numbers;
    }

    int[] integers(AccessorModel accessor) throws IOException {
        AccessorData data = accessor.getAccessorData();
        if (data instanceof AccessorFloatData) {
            throw new IOException("an accessor has fractions where indices belong");
        }
        if (sparse.containsKey(accessor)) {
            float[] numbers = floats(accessor);
            return IntStream.range(0, numbers.length).map(i -> (int) numbers[i]).toArray();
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

    private static Accessor newDenseAccessor(Integer view, Integer offset, int count, String type, int componentType) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(Objects.requireNonNull(view));
        accessor.setByteOffset(offset);
        accessor.setCount(count);
        accessor.setType(type);
        accessor.setComponentType(componentType);
        return accessor;
    }
}
