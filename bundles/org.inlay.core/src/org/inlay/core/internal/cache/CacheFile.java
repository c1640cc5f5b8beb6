package org.inlay.core.internal.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.inlay.core.DerivedId;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Usage;
import org.inlay.core.files.FileStamp;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.index.FileStamps;
import org.inlay.core.internal.types.Metamodels;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Severity;
import org.osgi.framework.FrameworkUtil;

/**
 * The content of {@code .inlay/index}, which keeps the index and derived results between runs. The file is ignored if
 * it is damaged, or was written by other bundle versions or for other types. A failure to write it is ignored too.
 */
public record CacheFile(FileStamps stamps, FileIndex index, Map<Ref, Map<String, List<String>>> results) {
    private static final String NAME = "index";

    public static CacheFile empty(ResourceTypes types) {
        return new CacheFile(FileStamps.NONE, new FileIndex(types, List.of()), Map.of());
    }

    public static CacheFile read(Folder folder, ResourceTypes types, String engine) {
        ByteBuffer bytes;
        try {
            bytes = ByteBuffer.wrap(folder.read(Folder.STATE + "/" + NAME).orElse(new byte[0]));
        } catch (Refusal unreadable) {
            return empty(types);
        }
        if (bytes.remaining() <= Long.BYTES || bytes.getLong() != checksum(List.of(bytes), types, engine)) {
            return empty(types);
        }
        ByteReader in = new ByteReader(bytes);
        Supplier<FileStamp> stamp = () -> new FileStamp(in.readLong(), in.readLong(), in.readLong(), in.readLong());
        CacheFile file = new CacheFile(
                FileStamps.restore(in.readMap(stamp), in.readMap(stamp)),
                new FileIndex(types, in.readList(() -> readSummary(in))),
                new HashMap<>());
        in.readList(() -> file.results.put(readRef(in), in.readMap(() -> in.readLazyList(ByteReader::readString))));
        return file;
    }

    public void write(Folder folder, String engine) {
        ByteWriter out = new ByteWriter();
        Consumer<FileStamp> stamp = each -> {
            out.writeLong(each.modifiedNanos());
            out.writeLong(each.changedNanos());
            out.writeLong(each.identity());
            out.writeLong(each.size());
        };
        out.writeMap(stamps.storedInside(), stamp);
        out.writeMap(stamps.storedOutside(), stamp);
        out.writeListInParallel(index.summaries(), CacheFile::writeSummary);
        out.writeListInParallel(results.entrySet(), CacheFile::writeResults);
        List<ByteBuffer> file = new ArrayList<>(out.buffers());
        file.add(0, ByteBuffer.allocate(Long.BYTES).putLong(0, checksum(file, index.types(), engine)));
        new Journal(folder.root()).writeCacheFile(NAME, file);
    }

    /** Returns a checksum of the content and of what the content depends on: bundle versions, metamodels and engine. */
    private static long checksum(List<ByteBuffer> content, ResourceTypes types, String engine) {
        List<String> code = Stream.of(FrameworkUtil.getBundle(Platform.class)
                        .getBundleContext()
                        .getBundles())
                .map(bundle -> bundle.getSymbolicName() + bundle.getVersion())
                .sorted()
                .toList();
        List<String> models = types.all().stream()
                .map(type -> type.name() + type.storage() + Metamodels.fingerprint(type, types))
                .toList();
        return Checksum64.of(content) ^ Checksum64.of((code + " " + models + engine).getBytes(StandardCharsets.UTF_8));
    }

    private static void writeResults(ByteWriter out, Map.Entry<Ref, Map<String, List<String>>> results) {
        writeRef(out, results.getKey());
        out.writeMap(results.getValue(), texts -> out.writeLazyList(texts, out::writeString));
    }

    private static void writeSummary(ByteWriter out, DocumentSummary summary) {
        String path = summary.path();
        out.writeString(path);
        out.writeLong(summary.checksum());
        out.writeBoolean(summary.readable());
        String usualType =
                summary.entries().get(summary.entries().size() - 1).ref().type();
        out.writeString(usualType);
        out.writeList(summary.entries(), entry -> {
            out.writeString(entry.ref().type(), usualType);
            out.writeString(entry.ref().name());
            out.writeString(entry.alias().orElse(""), "");
            out.writeLong(entry.id().isPresent() ? entry.id().getAsInt() : Long.MIN_VALUE);
            writeLocation(out, entry.location(), path);
            out.writeString(entry.label().orElse(""), "");
        });
        out.writeList(summary.derivedIds(), derived -> {
            writeRef(out, derived.owner());
            out.writeString(derived.label());
            out.writeInt(derived.id());
            writeLocation(out, derived.location(), path);
        });
        out.writeLazyList(summary.usages(), usage -> {
            writeRef(out, usage.target());
            writeLocation(out, usage.location(), path);
        });
        out.writeLazyList(summary.referredDocuments(), ref -> writeRef(out, ref));
        out.writeBoolean(summary.refersById());
        out.writeList(summary.files(), out::writeString);
        out.writeLazyList(summary.usedIds(), used -> {
            out.writeString(used.counter(), usualType);
            out.writeInt(used.id());
        });
        out.writeList(summary.problems(), problem -> {
            writeLocation(out, problem.location(), path);
            out.writeBoolean(problem.isError());
            out.writeString(problem.rule());
            out.writeString(problem.message());
        });
    }

    private static DocumentSummary readSummary(ByteReader in) {
        String path = in.readString();
        long checksum = in.readLong();
        boolean readable = in.readBoolean();
        String usualType = in.readString().intern();
        List<Entry> entries = in.readList(() -> new Entry(
                new Ref(in.readString(usualType), in.readString()),
                readOptional(in),
                readId(in),
                readLocation(in, path),
                readOptional(in)));
        return new DocumentSummary(
                path,
                checksum,
                readable,
                entries,
                in.readList(() -> new DerivedId(readRef(in), in.readString(), in.readInt(), readLocation(in, path))),
                in.readLazyList(later -> new Usage(entries.get(0).ref(), readRef(later), readLocation(later, path))),
                in.readLazyList(CacheFile::readRef),
                in.readBoolean(),
                in.readList(in::readString),
                in.readLazyList(later -> new DocumentSummary.UsedId(later.readString(usualType), later.readInt())),
                in.readList(() -> new Problem(
                        readLocation(in, path),
                        in.readBoolean() ? Severity.ERROR : Severity.WARNING,
                        in.readString(),
                        in.readString())));
    }

    private static OptionalInt readId(ByteReader in) {
        long id = in.readLong();
        return id == Long.MIN_VALUE ? OptionalInt.empty() : OptionalInt.of((int) id);
    }

    private static Optional<String> readOptional(ByteReader in) {
        return Optional.of(in.readString("")).filter(text -> !text.isEmpty());
    }

    private static void writeRef(ByteWriter out, Ref ref) {
        out.writeString(ref.type());
        out.writeString(ref.name());
    }

    private static Ref readRef(ByteReader in) {
        return new Ref(in.readString(), in.readString());
    }

    private static void writeLocation(ByteWriter out, Location location, String usualFile) {
        out.writeString(location.file(), usualFile);
        out.writeInt(location.line());
        out.writeInt(location.column());
    }

    private static Location readLocation(ByteReader in, String usualFile) {
        return new Location(in.readString(usualFile), in.readInt(), in.readInt());
    }
}
