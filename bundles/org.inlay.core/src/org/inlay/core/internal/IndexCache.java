package org.inlay.core.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Usage;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.files.Stamp;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.types.Metamodels;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Severity;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * Keeps the index in {@code .inlay/index} between runs. It is only a cache: one that is damaged, or was written by
 * other code or for other types, is passed over, and one that cannot be written is done without.
 */
public final class IndexCache {
    private static final String FILE = Folder.STATE + "/index";

    /** Reads one element of a list. */
    private interface Read<T> {
        T read() throws IOException;
    }

    /** Writes one element of a list. */
    private interface Write<T> {
        void write(T value) throws IOException;
    }

    private IndexCache() {}

    public static void load(Folder folder, FileIndex index, FileStamps stamps) {
        try {
            byte[] file = Files.readAllBytes(folder.root().resolve(FILE));
            byte[] body = Arrays.copyOfRange(file, Math.min(Long.BYTES, file.length), file.length);
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(body));
            if (body.length == 0
                    || ByteBuffer.wrap(file).getLong() != Checksum64.of(body)
                    || !in.readUTF().equals(fingerprint(index.types()))) {
                return;
            }
            Map<String, Stamp> settled = readMap(in, () -> new Stamp(in.readLong(), in.readLong()));
            List<String> unsettled = readList(in, in::readUTF);
            readList(in, () -> readSummary(in)).forEach(index::add);
            stamps.restore(settled, unsettled);
        } catch (IOException e) {
            return; // there is no cache yet
        }
    }

    public static void save(Folder folder, FileIndex index, FileStamps stamps) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(body)) {
            out.writeUTF(fingerprint(index.types()));
            writeMap(out, new TreeMap<>(stamps.settled()), stamp -> {
                out.writeLong(stamp.modifiedNanos());
                out.writeLong(stamp.size());
            });
            writeList(out, new TreeSet<>(stamps.unsettled()), out::writeUTF);
            writeList(out, index.summaries(), summary -> writeSummary(out, summary));
            byte[] bytes = body.toByteArray();
            byte[] file = ByteBuffer.allocate(Long.BYTES + bytes.length)
                    .putLong(Checksum64.of(bytes))
                    .put(bytes)
                    .array();
            new ChangeSet("Cache the index", List.of(FileChange.write(folder, FILE, file))).apply(folder);
        } catch (IOException | Refusal e) {
            return; // the folder is read-only, or another process was quicker
        }
    }

    /** Differs whenever the same files could give other summaries. */
    private static String fingerprint(ResourceTypes types) {
        Stream<Object> code = Stream.concat(
                Stream.of(types),
                types.all().stream()
                        .flatMap(type -> Stream.concat(
                                Stream.of(type.eClass().getEPackage()), type.codecs().values().stream())));
        return code.map(object -> FrameworkUtil.getBundle(object.getClass()))
                        .filter(Objects::nonNull)
                        .map(Bundle::getVersion)
                        .toList()
                + types.all().stream()
                        .map(type -> type.name() + type.storage() + Metamodels.fingerprint(type, types))
                        .toList()
                        .toString();
    }

    private static void writeSummary(DataOutputStream out, Summary summary) throws IOException {
        out.writeUTF(summary.path());
        out.writeLong(summary.checksum());
        out.writeBoolean(summary.readable());
        writeList(out, summary.entries(), entry -> {
            writeRef(out, entry.ref());
            out.writeUTF(entry.alias().orElse(""));
            out.writeLong(entry.id().isPresent() ? entry.id().getAsInt() : Long.MIN_VALUE);
            writeLocation(out, entry.location(), summary.path());
        });
        writeList(out, summary.furtherIds(), further -> {
            writeRef(out, further.owner());
            out.writeUTF(further.label());
            out.writeInt(further.id());
            writeLocation(out, further.location(), summary.path());
        });
        writeList(out, summary.usages(), usage -> {
            writeRef(out, usage.target());
            writeLocation(out, usage.location(), summary.path());
        });
        writeList(out, summary.files(), out::writeUTF);
        writeMap(
                out,
                summary.claims(),
                ids -> writeList(out, ids.stream().boxed().toList(), out::writeInt));
        writeList(out, summary.problems(), problem -> {
            writeLocation(out, problem.location(), summary.path());
            out.writeBoolean(problem.isError());
            out.writeUTF(problem.rule());
            out.writeUTF(problem.message());
        });
    }

    private static Summary readSummary(DataInputStream in) throws IOException {
        String path = in.readUTF();
        long checksum = in.readLong();
        boolean readable = in.readBoolean();
        List<Entry> entries = readList(
                in,
                () -> new Entry(
                        readRef(in),
                        Optional.of(in.readUTF()).filter(alias -> !alias.isEmpty()),
                        readId(in),
                        readLocation(in, path)));
        return new Summary(
                path,
                checksum,
                readable,
                entries,
                readList(in, () -> new FurtherId(readRef(in), in.readUTF(), in.readInt(), readLocation(in, path))),
                readList(in, () -> new Usage(entries.get(0).ref(), readRef(in), readLocation(in, path))),
                readList(in, in::readUTF),
                readMap(in, () -> readList(in, in::readInt).stream().collect(BitSet::new, BitSet::set, BitSet::or)),
                readList(
                        in,
                        () -> new Problem(
                                readLocation(in, path),
                                in.readBoolean() ? Severity.ERROR : Severity.WARNING,
                                in.readUTF(),
                                in.readUTF())));
    }

    private static OptionalInt readId(DataInputStream in) throws IOException {
        long id = in.readLong();
        return id == Long.MIN_VALUE ? OptionalInt.empty() : OptionalInt.of((int) id);
    }

    private static void writeRef(DataOutputStream out, Ref ref) throws IOException {
        out.writeUTF(ref.type());
        out.writeUTF(ref.name());
    }

    private static Ref readRef(DataInputStream in) throws IOException {
        return new Ref(in.readUTF().intern(), in.readUTF());
    }

    private static void writeLocation(DataOutputStream out, Location location, String usualFile) throws IOException {
        out.writeUTF(location.file().equals(usualFile) ? "" : location.file());
        out.writeInt(location.line());
        out.writeInt(location.column());
    }

    private static Location readLocation(DataInputStream in, String usualFile) throws IOException {
        String file = in.readUTF();
        return new Location(file.isEmpty() ? usualFile : file, in.readInt(), in.readInt());
    }

    private static <T> void writeList(DataOutputStream out, Collection<T> values, Write<T> element) throws IOException {
        out.writeInt(values.size());
        for (T value : values) {
            element.write(value);
        }
    }

    private static <T> List<T> readList(DataInputStream in, Read<T> element) throws IOException {
        List<T> values = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            values.add(element.read());
        }
        return values;
    }

    private static <T> void writeMap(DataOutputStream out, Map<String, T> map, Write<T> value) throws IOException {
        writeList(out, map.entrySet(), entry -> {
            out.writeUTF(entry.getKey());
            value.write(entry.getValue());
        });
    }

    private static <T> Map<String, T> readMap(DataInputStream in, Read<T> value) throws IOException {
        Map<String, T> map = new LinkedHashMap<>();
        readList(in, () -> map.put(in.readUTF(), value.read()));
        return map;
    }
}
