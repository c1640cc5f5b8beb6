package org.inlay.crossfire.importing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Edits;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.Face;
import org.inlay.crossfire.tree.Key;
import org.inlay.crossfire.tree.Sidecar;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.PngStream;
import org.inlay.graphics.Surface;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** Puts the faces of one folder, size and licence on one sheet. A face that is there already keeps its cell, and any face its id. */
final class SheetImport {
    private static final int WIDEST = 2048;

    private record Group(String folder, Size size, String license) {
        Group {
            license = Names.key(license);
        }
    }

    private final Job job;
    private final Map<Group, List<Face>> groups = new LinkedHashMap<>();
    private final Map<Group, Sheet> earlierSheets = new HashMap<>();
    private final Map<Origin, Sprite> earlierSprites;
    private final Map<String, List<Key>> faceKeys = new HashMap<>();
    private final Map<String, Ref> sprites = new HashMap<>();
    private final Map<Sprite, Ref> moved = new LinkedHashMap<>();
    private final Map<Sheet, ForkJoinTask<Optional<Image>>> images = new LinkedHashMap<>();

    private record Image(byte[] png, String hash) {}

    /** A sheet with the pictures that belong on its cells, over what its image has. */
    private record Canvas(Size cell, Optional<Pixels> before, Map<Cell, Pixels> cells, int columns) {
        /** Nothing if the image is right as it is. */
        Optional<Image> encode() {
            int width =
                    Math.max(columns * cell.width(), before.map(Pixels::width).orElse(0));
            int height = Math.max(
                    (Collections.max(cells.keySet()).row() + 1) * cell.height(),
                    before.map(Pixels::height).orElse(0));
            Surface surface = new Surface(width, height);
            before.ifPresent(image -> surface.put(image, 0, 0));
            cells.forEach(
                    (place, pixels) -> surface.put(pixels, place.column() * cell.width(), place.row() * cell.height()));
            return Optional.of(surface.pixels())
                    .filter(image -> !before.equals(Optional.of(image)))
                    .map(PngStream::encode)
                    .map(png -> new Image(png, Sheets.hash(png)));
        }
    }

    SheetImport(Job job, Collection<Face> joined) {
        this.job = job;
        Stream.concat(job.tree().faces().values().stream(), joined.stream())
                .forEach(face -> groups.computeIfAbsent(
                                new Group(Face.folderOf(face.file()), face.size(), licenseOf(face)),
                                key -> new ArrayList<>())
                        .add(face));
        for (Sheet sheet : job.earlier().all(SpriteTypes.SHEET, Sheet.class)) {
            Origin.of(sheet)
                    .ifPresent(origin -> earlierSheets.putIfAbsent(
                            new Group(
                                    origin.name(),
                                    Sheets.cellSize(sheet),
                                    origin.value("license").orElse("")),
                            sheet));
        }
        earlierSprites = job.earlier().byOrigin(SpriteTypes.SPRITE, Sprite.class);
        job.tree().faceKeys().forEach((start, keys) -> faceKeys.put(start.value(), keys));
    }

    /** Waits for the images, and helps with the last ones. */
    void writeImages() {
        List<Sheet> sheets = new ArrayList<>(images.keySet());
        Collections.reverse(sheets);
        for (Sheet sheet : sheets) {
            images.get(sheet).join().ifPresent(image -> {
                sheet.setImageHash(image.hash);
                job.draft().write(SheetImages.path(sheet).orElseThrow(), image.png);
            });
        }
    }

    /** Gives the sprite of each face. The images are encoded on other cores meanwhile. */
    Map<String, Ref> run() {
        // The commonest size of a folder gets its plain name.
        groups.entrySet().stream()
                .sorted(Comparator.<Map.Entry<Group, List<Face>>, String>comparing(group -> group.getKey().folder)
                        .thenComparing(group -> -group.getValue().size()))
                .forEach(group -> fill(group.getKey(), group.getValue()));
        moved.forEach((sprite, ref) -> {
            Usages.redirect(
                    job.draft(),
                    Ref.to(sprite),
                    usage -> true,
                    written -> job.project().resolve(written).equals(Optional.of(sprite)) ? ref : written);
            job.draft().delete(Ref.to(sprite));
        });
        job.tree().faceKeys().keySet().stream()
                .filter(start -> sprites.containsKey(start.value()))
                .forEach(start -> job.report().imported(start.place().file(), sprites.get(start.value())));
        return sprites;
    }

    private void fill(Group group, List<Face> faces) {
        Optional<Sheet> earlier = Optional.ofNullable(earlierSheets.get(group));
        Sheet sheet = earlier.map(found -> job.draft().edit(Ref.to(found), Sheet.class))
                .orElseGet(() -> newSheet(group, licenseOf(faces.get(0))));
        Optional<Pixels> before = earlier.flatMap(SheetImages.of(job.project())::image);
        int columns = before.map(image -> image.width() / group.size.width())
                .filter(count -> count > 0)
                .orElse(Math.max(1, Math.min(WIDEST / group.size.width(), (int) Math.ceil(Math.sqrt(faces.size())))));
        Map<Cell, Pixels> cells = new HashMap<>();
        Set<Cell> taken = Sheets.byCell(sheet).keySet();
        Iterator<Cell> free = Stream.iterate(0, index -> index + 1)
                .map(index -> new Cell(index / columns, index % columns))
                .filter(cell -> !taken.contains(cell))
                .iterator();
        Map<Integer, Sprite> byNumber = sheet.getSprites().stream()
                .collect(Collectors.toMap(Sprite::getNumber, sprite -> sprite, (first, second) -> first));
        Set<String> names = sheet.getSprites().stream()
                .map(Sprite::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .collect(Collectors.toCollection(HashSet::new));
        for (Face face : faces) {
            Origin origin = new Origin(
                    face.name().contains("/") ? Origin.Kind.JOINED : Origin.Kind.FACE,
                    face.name(),
                    faceKeys.getOrDefault(face.name(), List.of()).stream()
                            .map(Key::text)
                            .toList());
            Optional<Sprite> old = Optional.ofNullable(earlierSprites.get(origin.identity()));
            Sprite sprite = old.filter(found -> earlier.equals(Optional.of(Sheets.of(found))))
                    .map(found -> byNumber.get(found.getNumber()))
                    .orElseGet(() -> {
                        Sprite added = Sheets.add(
                                sheet,
                                old.map(Sprite::getId)
                                        .orElseGet(() -> job.draft()
                                                .takeId(job.project().types().get(SpriteTypes.SPRITE))),
                                free.next());
                        added.setName(Names.unique(
                                old.map(Sprite::getName).orElse(nameFor(face)), name -> !names.add(Names.key(name))));
                        old.filter(Sprite::isSetPivot).map(Sprite::getPivot).ifPresent(added::setPivot);
                        old.ifPresent(found -> moved.put(found, Ref.to(added)));
                        return added;
                    });
            sprite.setImportedAs(origin.toString());
            cells.put(Sheets.cellOf(sprite), face.pixels());
            sprites.put(face.name(), Ref.to(sprite));
            job.report().imported(face.file(), Ref.to(sprite));
            face.sidecar().ifPresent(sidecar -> job.report().imported(sidecar.file(), Ref.to(sheet)));
        }
        credit(faces).ifPresent(sheet::setAuthor);
        Canvas canvas = new Canvas(
                group.size,
                before,
                cells,
                Math.max(
                        columns,
                        cells.keySet().stream().mapToInt(Cell::column).max().orElseThrow() + 1));
        images.put(sheet, ForkJoinTask.adapt(canvas::encode).fork());
    }

    private Sheet newSheet(Group group, String license) {
        ResourceType type = job.project().types().get(SpriteTypes.SHEET);
        Predicate<String> isTaken = name -> !job.draft().freeName(type, name).equals(name)
                || job.project().folder().exists(Names.beside(type.pathFor(name), name + ".png"))
                || job.project().target().isOutput(Names.beside(type.pathFor(name), name + ".yaml"));
        String last = Job.fit(
                        group.folder.isEmpty()
                                ? job.choices().folder()
                                : group.folder.substring(group.folder.lastIndexOf('/') + 1))
                .replaceFirst("(?i)^inlay-", "inlay_");
        String name = Names.unique(isTaken.test(last) ? last + "_" + group.size : last, isTaken);
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        sheet.setCell(group.size);
        Sheets.resize(sheet, group.size);
        sheet.setLicense(license.isBlank() ? null : license);
        sheet.setImportedAs(new Origin(Origin.Kind.FOLDER, group.folder, List.of("license " + license)).toString());
        job.draft().create(type, name, sheet);
        return sheet;
    }

    private String licenseOf(Face face) {
        return face.sidecar()
                .map(Sidecar::license)
                .filter(license -> !license.isEmpty())
                .orElse(job.choices().license());
    }

    /** A line for each credit, after the names that it is for unless it is for all. */
    private static Optional<String> credit(List<Face> faces) {
        Map<String, Set<String>> stems = faces.stream()
                .collect(Collectors.groupingBy(
                        face -> face.sidecar()
                                .map(sidecar -> String.join(", ", sidecar.credit()))
                                .orElse(""),
                        LinkedHashMap::new,
                        Collectors.mapping(
                                face -> FaceName.stemOf(face.name()), Collectors.toCollection(TreeSet::new))));
        return Optional.of(stems.entrySet().stream()
                        .filter(credit -> !credit.getKey().isEmpty())
                        .map(credit ->
                                (stems.size() == 1 ? "" : String.join(" ", credit.getValue()) + ": ") + credit.getKey())
                        .collect(Collectors.joining("\n")))
                .filter(text -> !text.isEmpty());
    }

    private static String nameFor(Face face) {
        if (Edits.isPartName(face.name())) {
            return face.name();
        }
        String plain = face.name().replaceAll("[^\\w.-]", "_");
        return Edits.isPartName(plain) ? plain : "_" + plain;
    }
}
