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
import org.inlay.core.files.Folder;
import org.inlay.core.files.Stamp;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.files.Journal;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.index.FileStamps;
import org.inlay.core.internal.index.Summary;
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
        if (bytes.remaining() <= Long.BYTES || bytes.getLong() != seal(List.of(bytes), types, engine)) {
            return empty(types);
        }
        ByteReader in = new ByteReader(bytes);
        Supplier<Stamp> stamp = () -> new Stamp(in.wide(), in.wide(), in.wide(), in.wide());
        CacheFile file = new CacheFile(
                FileStamps.restore(in.map(stamp), in.map(stamp)),
                new FileIndex(types, in.list(() -> readSummary(in))),
                new HashMap<>());
        in.list(() -> file.results.put(readRef(in), in.map(() -> in.lazyList(ByteReader::text))));
        return file;
    }

    public void write(Folder folder, String engine) {
        ByteWriter out = new ByteWriter();
        Consumer<Stamp> stamp = each -> {
            out.wide(each.modifiedNanos());
            out.wide(each.changedNanos());
            out.wide(each.identity());
            out.wide(each.size());
        };
        out.map(stamps.storedInside(), stamp);
        out.map(stamps.storedOutside(), stamp);
        out.longList(index.summaries(), CacheFile::writeSummary);
        out.longList(results.entrySet(), CacheFile::writeResults);
        List<ByteBuffer> file = new ArrayList<>(out.pieces());
        file.add(0, ByteBuffer.allocate(Long.BYTES).putLong(0, seal(file, index.types(), engine)));
        new Journal(folder.root()).cache(NAME, file);
    }

    /** Returns a checksum of the content and of what the content depends on: bundle versions, metamodels and engine. */
    private static long seal(List<ByteBuffer> content, ResourceTypes types, String engine) {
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
        out.map(results.getValue(), texts -> out.lazyList(texts, out::text));
    }

    private static void writeSummary(ByteWriter out, Summary summary) {
        String path = summary.path();
        out.text(path);
        out.wide(summary.checksum());
        out.flag(summary.readable());
        String usualType =
                summary.entries().get(summary.entries().size() - 1).ref().type();
        out.text(usualType);
        out.list(summary.entries(), entry -> {
            out.text(entry.ref().type(), usualType);
            out.text(entry.ref().name());
            out.text(entry.alias().orElse(""), "");
            out.wide(entry.id().isPresent() ? entry.id().getAsInt() : Long.MIN_VALUE);
            writeLocation(out, entry.location(), path);
            out.text(entry.label().orElse(""), "");
        });
        out.list(summary.derivedIds(), further -> {
            writeRef(out, further.owner());
            out.text(further.label());
            out.number(further.id());
            writeLocation(out, further.location(), path);
        });
        out.lazyList(summary.usages(), usage -> {
            writeRef(out, usage.target());
            writeLocation(out, usage.location(), path);
        });
        out.lazyList(summary.referred(), ref -> writeRef(out, ref));
        out.flag(summary.refersById());
        out.list(summary.files(), out::text);
        out.lazyList(summary.claims(), claim -> {
            out.text(claim.counter(), usualType);
            out.number(claim.id());
        });
        out.list(summary.problems(), problem -> {
            writeLocation(out, problem.location(), path);
            out.flag(problem.isError());
            out.text(problem.rule());
            out.text(problem.message());
        });
    }

    private static Summary readSummary(ByteReader in) {
        String path = in.text();
        long checksum = in.wide();
        boolean readable = in.flag();
        String usualType = in.text().intern();
        List<Entry> entries = in.list(() -> new Entry(
                new Ref(in.text(usualType), in.text()),
                readOptional(in),
                readId(in),
                readLocation(in, path),
                readOptional(in)));
        return new Summary(
                path,
                checksum,
                readable,
                entries,
                in.list(() -> new DerivedId(readRef(in), in.text(), in.number(), readLocation(in, path))),
                in.lazyList(later -> new Usage(entries.get(0).ref(), readRef(later), readLocation(later, path))),
                in.lazyList(CacheFile::readRef),
                in.flag(),
                in.list(in::text),
                in.lazyList(later -> new Summary.Claim(later.text(usualType), later.number())),
                in.list(() -> new Problem(
                        readLocation(in, path), in.flag() ? Severity.ERROR : Severity.WARNING, in.text(), in.text())));
    }

    private static OptionalInt readId(ByteReader in) {
        long id = in.wide();
        return id == Long.MIN_VALUE ? OptionalInt.empty() : OptionalInt.of((int) id);
    }

    private static Optional<String> readOptional(ByteReader in) {
        return Optional.of(in.text("")).filter(text -> !text.isEmpty());
    }

    private static void writeRef(ByteWriter out, Ref ref) {
        out.text(ref.type());
        out.text(ref.name());
    }

    private static Ref readRef(ByteReader in) {
        return new Ref(in.text(), in.text());
    }

    private static void writeLocation(ByteWriter out, Location location, String usualFile) {
        out.text(location.file(), usualFile);
        out.number(location.line());
        out.number(location.column());
    }

    private static Location readLocation(ByteReader in, String usualFile) {
        return new Location(in.text(usualFile), in.number(), in.number());
    }
}
