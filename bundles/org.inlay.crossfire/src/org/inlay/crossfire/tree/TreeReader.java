package org.inlay.crossfire.tree;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.inlay.core.Names;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.names.ImageName;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFormat;
import org.inlay.graphics.Pixels;

/** Reads one tree. Files are parsed and decoded in parallel, and combined in the order of their paths. */
final class TreeReader {
    private static final String IMAGE_INFO_FILE = "image_info";
    private static final int DEFAULT_TILE_SIZE = 32;
    private static final int MAX_FACE_SIDE = 2048;

    /** How many files are read between two checks for cancellation. */
    private static final int BATCH_SIZE = 2048;

    private static final Pattern IGNORED = Pattern.compile("(?:^|/)(?:\\.|dev/|trashbin/)");
    private static final Pattern DECLARATION = Pattern.compile("([^:#]+):[^:]*:([^:]*):([1-9]\\d{0,3})x.*");

    private final Path source;
    private final TreeFiles files;
    private final SortedMap<String, String> skipReasons = new TreeMap<>();
    private final Map<String, ImageName> images = new LinkedHashMap<>();
    private final Map<String, String> fallbacks = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private int tileSize = DEFAULT_TILE_SIZE;

    TreeReader(Path source, TreeFiles files) {
        this.source = source;
        this.files = files;
    }

    ArchTree read(String set, IProgressMonitor monitor) {
        files.paths().forEach(this::classify);
        // Old trees have no face sets, so their images count as the base set.
        boolean hasSets = images.values().stream().anyMatch(image -> image.set().isPresent());
        images.replaceAll(
                (file, image) -> hasSets ? image : new ImageName(image.face(), Optional.of(ArchTree.BASE_SET)));
        SortedSet<String> sets = images.values().stream()
                .flatMap(image -> image.set().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        if (images.isEmpty() && !skipReasons.containsValue("")) {
            throw Refusal.badInput(source + " is no arch tree: it has no NAME.SET.PDA.png, .arc or .face file");
        }
        if (!set.equals(ArchTree.BASE_SET) && !sets.contains(set)) {
            throw Refusal.badInput(
                    source + " has no face set " + Wording.quote(set) + "; it has " + String.join(", ", sets));
        }
        chooseImages(set);
        List<String> due = skipReasons.keySet().stream()
                .filter(file -> skipReasons.get(file).isEmpty())
                .toList();
        SubMonitor progress = SubMonitor.convert(monitor, "Reading " + Wording.count(due.size(), "file"), due.size());
        Map<String, Object> contents = new LinkedHashMap<>();
        for (int start = 0; start < due.size(); start += BATCH_SIZE) {
            List<String> batch = due.subList(start, Math.min(due.size(), start + BATCH_SIZE));
            progress.split(batch.size()).checkCanceled();
            Iterator<Object> parsed =
                    batch.parallelStream().map(this::parse).toList().iterator();
            batch.forEach(file -> contents.put(file, parsed.next()));
        }
        ArchTree tree = new ArchTree(
                sets,
                tileSize,
                new TreeMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new LinkedHashMap<>(),
                skipReasons,
                problems);
        Map<String, Location> defined = new HashMap<>();
        contents.forEach((file, content) -> {
            if (content instanceof Problem problem) {
                problems.add(problem);
                skipReasons.put(
                        file,
                        (problem.rule().equals("syntax")
                                        ? "line " + problem.location().line() + ": "
                                        : "")
                                + problem.message());
            } else if (content instanceof Pixels pixels) {
                tree.faces()
                        .put(
                                images.get(file).face(),
                                new ArchFace(images.get(file).face(), file, pixels, sidecarOf(file, contents)));
            } else if (content instanceof ArchFileDefinitions found) {
                found.animations().stream()
                        .filter(list -> defineOnce("animation " + list.name(), list.place(), defined))
                        .forEach(list -> tree.animations().put(list.name(), list));
                found.archetypes().stream()
                        .filter(parts -> defineOnce(
                                "object " + parts.get(0).name(), parts.get(0).place(), defined))
                        .forEach(tree.archetypes()::add);
                tree.faceKeys().putAll(found.faceKeys());
            }
        });
        return tree;
    }

    private void classify(String file) {
        String name = file.substring(file.lastIndexOf('/') + 1);
        if (IGNORED.matcher(file).find()) {
            skipReasons.put(file, "the server passes over hidden files, and folders named dev or trashbin");
        } else if (name.equals(IMAGE_INFO_FILE)) {
            skipReasons.put(file, "it only declares the face sets");
            readInfo(file);
        } else if (Names.extension(name).equals("png")) {
            skipReasons.put(file, ArchTree.MISNAMED_REASON);
            ImageName.parse(name).ifPresent(image -> images.put(file, image));
        } else {
            skipReasons.put(
                    file,
                    Set.of("arc", "face", "license").contains(Names.extension(name))
                            ? ""
                            : "it is no image, .arc, .face or .LICENSE file");
        }
    }

    private void readInfo(String file) {
        try {
            ArchLineReader lines = new ArchLineReader(file, files.read(file));
            for (KeyLine line = lines.next(); line != null; line = lines.next()) {
                Matcher match = DECLARATION.matcher(line.text());
                if (match.matches()) {
                    fallbacks.put(match.group(1), match.group(2));
                    tileSize = match.group(1).equals(ArchTree.BASE_SET) ? Integer.parseInt(match.group(3)) : tileSize;
                } else if (!line.isComment()) {
                    throw ArchLineReader.unexpected(line, "id:name:fallback:WxH:extension:description");
                }
            }
        } catch (IOException e) {
            problems.add(unreadable(file, e));
        } catch (ArchLineReader.MalformedFileException e) {
            problems.add(malformed(file, e));
        }
    }

    /** Chooses each face's image from the set, or else from the nearest set that it falls back to. */
    private void chooseImages(String set) {
        Set<String> chain = new LinkedHashSet<>();
        for (String next = set;
                !next.isEmpty() && !chain.contains(next);
                next = fallbacks.getOrDefault(next, ArchTree.BASE_SET)) {
            chain.add(next);
        }
        images.forEach(
                (file, image) -> image.set().ifPresent(own -> skipReasons.put(file, "it is of the face set " + own)));
        Map<String, String> chosen = new HashMap<>();
        for (String wanted : chain) {
            Map<String, Location> defined = new HashMap<>();
            images.forEach((file, image) -> {
                if (image.set().equals(Optional.of(wanted))) {
                    defineOnce("face " + image.face(), Location.startOf(file), defined);
                    String earlier = chosen.putIfAbsent(image.face(), file);
                    skipReasons.put(file, earlier == null ? "" : "its face is taken from " + earlier);
                }
            });
        }
    }

    /**
     * Parses one file into {@link Pixels}, {@link ArchFileDefinitions}, a {@link LicenseSidecar} or a {@link Problem}.
     */
    private Object parse(String file) {
        try {
            byte[] bytes = files.read(file);
            return switch (Names.extension(file)) {
                case "png" -> decodeFace(bytes);
                case "arc" -> ArchFileDefinitions.ofArcFile(new ArchLineReader(file, bytes));
                case "face" -> ArchFileDefinitions.ofFaceFile(new ArchLineReader(file, bytes));
                default -> LicenseSidecar.read(file, new ArchLineReader(file, bytes));
            };
        } catch (IOException e) {
            return unreadable(file, e);
        } catch (ArchLineReader.MalformedFileException e) {
            return malformed(file, e);
        }
    }

    /** The size is read from the header first, so that no huge image is ever decoded. */
    private static Pixels decodeFace(byte[] file) throws IOException {
        if (!ImageFormat.of(file).equals(Optional.of(ImageFormat.PNG))) {
            throw new IOException("it is not a PNG");
        }
        ByteBuffer header = ByteBuffer.wrap(file);
        if (file.length >= 24 && Math.max(header.getInt(16), header.getInt(20)) > MAX_FACE_SIDE) {
            throw new IOException("a face has at most " + MAX_FACE_SIDE + " pixels a side");
        }
        return ImageFiles.decode(file);
    }

    /**
     * Finds the sidecar named after the image's stem or else, as for the pieces of a wall, after the longest prefix
     * before an underscore.
     */
    private Optional<LicenseSidecar> sidecarOf(String file, Map<String, Object> contents) {
        ImageName image = images.get(file);
        for (String stem = FaceName.stemOf(image.face());
                !stem.isEmpty();
                stem = stem.substring(0, Math.max(0, stem.lastIndexOf('_')))) {
            if (contents.get(Names.beside(file, stem + "." + image.set().orElseThrow() + ".LICENSE"))
                    instanceof LicenseSidecar sidecar) {
                return Optional.of(sidecar);
            }
        }
        return Optional.empty();
    }

    private boolean defineOnce(String thing, Location place, Map<String, Location> defined) {
        Location earlier = defined.putIfAbsent(thing, place);
        if (earlier != null) {
            problems.add(Problem.error(
                    place,
                    "defined-twice",
                    "the " + thing + " is in " + earlier.file() + " already, and names hold for the whole tree"));
        }
        return earlier == null;
    }

    private static Problem unreadable(String file, IOException failure) {
        return Problem.error(Location.startOf(file), "unreadable", Wording.cause(failure));
    }

    private static Problem malformed(String file, ArchLineReader.MalformedFileException failure) {
        return Problem.error(new Location(file, failure.line(), 1), "syntax", failure.getMessage());
    }
}
