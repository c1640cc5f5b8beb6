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
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import org.inlay.core.problems.Refusal;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.KeyLine;
import org.inlay.crossfire.tree.LicenseSidecar;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.ImportMergeBase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/**
 * Puts the faces of one folder, size and licence on one sheet. A face already on that sheet keeps its cell, and every
 * face keeps its id.
 */
final class SheetImport {
    private static final int MAX_SHEET_WIDTH = 2048;

    private record SheetGroup(String folder, Size size, String license) {
        SheetGroup {
            license = Names.key(license);
        }
    }

    private final TreeImportContext importContext;
    private final Map<SheetGroup, List<ArchFace>> groups = new LinkedHashMap<>();
    private final Map<Sheet, SheetGroup> previousSheets = new LinkedHashMap<>();

    /** The pictures that the artist has repainted and that are kept, by face name. */
    private final Map<String, Pixels> keptPictures = new HashMap<>();

    private final Map<CrossfireOrigin, Sprite> previousSprites;
    private final Map<String, List<KeyLine>> faceKeys = new HashMap<>();
    private final Map<String, Ref> sprites = new HashMap<>();
    private final Map<Sprite, Ref> moved = new LinkedHashMap<>();
    private final Map<Sheet, ForkJoinTask<Optional<EncodedImage>>> images = new LinkedHashMap<>();

    private record EncodedImage(byte[] png, String hash) {}

    /** Draws the pictures of a sheet's cells over its existing image, and encodes the result. */
    private record SheetImageEncoder(Size cell, Optional<Pixels> before, Map<Cell, Pixels> cells, int columns) {
        /** Returns empty if the existing image is already correct. */
        Optional<EncodedImage> encode() {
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
                    .map(StreamingPngWriter::encode)
                    .map(png -> new EncodedImage(png, Sheets.hash(png)));
        }
    }

    SheetImport(TreeImportContext importContext, Collection<ArchFace> joined) {
        this.importContext = importContext;
        previousSprites = importContext.importedResources().byOrigin(SpriteTypes.SPRITE, Sprite.class);
        SpritePainter painter = new SpritePainter(importContext.project());
        for (ArchFace face : Stream.concat(importContext.tree().faces().values().stream(), joined.stream())
                .toList()) {
            Optional<Sprite> old = Optional.ofNullable(previousSprites.get(identityOf(face)));
            Optional<Pixels> own = keptPicture(face, old, painter);
            own.ifPresent(picture -> keptPictures.put(face.name(), picture));
            if (own.isPresent() && !Sheets.cellSize(Sheets.of(old.get())).equals(face.size())) {
                sprites.put(
                        face.name(), Ref.to(old.get())); // the kept picture has another size, so it stays on its sheet
            } else {
                groups.computeIfAbsent(
                                new SheetGroup(ArchFace.folderOf(face.file()), face.size(), licenseOf(face)),
                                key -> new ArrayList<>())
                        .add(face);
            }
        }
        for (Sheet sheet : importContext.importedResources().all(SpriteTypes.SHEET, Sheet.class)) {
            CrossfireOrigin.of(sheet)
                    .ifPresent(origin -> previousSheets.put(
                            sheet,
                            new SheetGroup(
                                    origin.name(),
                                    Sheets.cellSize(sheet),
                                    origin.noteValue("license").orElse(""))));
        }
        importContext.tree().faceKeys().forEach((start, keys) -> faceKeys.put(start.value(), keys));
    }

    /**
     * Waits for the images to be encoded, and writes them. Joins the newest tasks first, so that this thread helps to
     * encode.
     */
    void writeImages() {
        List<Sheet> sheets = new ArrayList<>(images.keySet());
        Collections.reverse(sheets);
        for (Sheet sheet : sheets) {
            images.get(sheet).join().ifPresent(image -> {
                sheet.setImageHash(image.hash);
                importContext.draft().write(SheetImages.path(sheet).orElseThrow(), image.png);
            });
        }
    }

    /** Returns the sprite of each face, by face name. The images are encoded on other threads meanwhile. */
    Map<String, Ref> run() {
        // The most common size in a folder gets the sheet name without a suffix.
        groups.entrySet().stream()
                .sorted(Comparator.<Map.Entry<SheetGroup, List<ArchFace>>, String>comparing(
                                group -> group.getKey().folder)
                        .thenComparing(group -> -group.getValue().size()))
                .forEach(group -> fillSheet(group.getKey(), group.getValue()));
        moved.forEach((sprite, ref) -> {
            Usages.redirect(
                    importContext.draft(),
                    Ref.to(sprite),
                    usage -> true,
                    written -> importContext.project().resolve(written).equals(Optional.of(sprite)) ? ref : written);
            importContext.draft().delete(Ref.to(sprite));
        });
        importContext.tree().faceKeys().keySet().stream()
                .filter(start -> sprites.containsKey(start.value()))
                .forEach(start -> importContext.report().imported(start.place().file(), sprites.get(start.value())));
        return sprites;
    }

    /** Returns the project's picture of a face, if it differs from the tree's and the merge keeps it. */
    private Optional<Pixels> keptPicture(ArchFace face, Optional<Sprite> old, SpritePainter painter) {
        ImportMergeBase base = importContext.bases().baseOf(identityOf(face), old);
        String theirs = ImportMergeBase.hashPixels(face.pixels());
        base.record(TreeMergeBases.PIXELS_KEY, theirs);
        return old.filter(sprite -> hasImage(Sheets.of(sprite)))
                .map(painter::sprite)
                .filter(own -> {
                    String ours = ImportMergeBase.hashPixels(own);
                    return !ours.equals(theirs)
                            && !base.shouldTakeSource(
                                    "the pixels", base.baseValue(TreeMergeBases.PIXELS_KEY, theirs), ours, theirs);
                });
    }

    /** @throws Refusal if the image is there and cannot be decoded */
    private boolean hasImage(Sheet sheet) {
        if (SheetImages.of(importContext.project()).image(sheet).isPresent()) {
            return true;
        }
        SheetImages.path(sheet).filter(importContext.project().folder()::exists).ifPresent(path -> {
            throw Refusal.of("nothing was imported, since " + path
                    + " cannot be decoded and may hold your work; repair or delete it");
        });
        return false;
    }

    /**
     * Returns the group's sheet that already has some of these faces. Faces of a different tree get a new sheet, so
     * that they do not inherit its credits.
     */
    private Optional<Sheet> previousSheet(SheetGroup group, List<ArchFace> faces) {
        return faces.stream()
                .filter(face -> importContext.bases().isKnownTree() || keptPictures.containsKey(face.name()))
                .map(face -> previousSprites.get(identityOf(face)))
                .filter(Objects::nonNull)
                .map(Sheets::of)
                .filter(sheet -> group.equals(previousSheets.get(sheet)))
                .findFirst();
    }

    private void mergeCredit(SheetGroup group, Optional<Sheet> earlier, Sheet sheet, List<ArchFace> faces) {
        authorText(faces).ifPresent(author -> {
            if (importContext
                    .bases()
                    .baseOf("sheet " + group.folder + " " + group.size + " " + group.license, earlier)
                    .merge(
                            "author",
                            "the author",
                            sheet.getAuthor() == null ? ImportMergeBase.NONE : ImportMergeBase.hash(sheet.getAuthor()),
                            ImportMergeBase.hash(author))) {
                sheet.setAuthor(author);
            }
        });
    }

    private static CrossfireOrigin identityOf(ArchFace face) {
        return new CrossfireOrigin(
                face.name().contains("/") ? CrossfireOrigin.Kind.JOINED : CrossfireOrigin.Kind.FACE, face.name());
    }

    private void fillSheet(SheetGroup group, List<ArchFace> faces) {
        Optional<Sheet> earlier = previousSheet(group, faces);
        Sheet sheet = earlier.map(found -> importContext.draft().edit(Ref.to(found), Sheet.class))
                .orElseGet(() -> newSheet(group, licenseOf(faces.get(0))));
        Optional<Pixels> before = earlier.flatMap(SheetImages.of(importContext.project())::image);
        int columns = before.map(image -> image.width() / group.size.width())
                .filter(count -> count > 0)
                .orElse(Math.max(
                        1, Math.min(MAX_SHEET_WIDTH / group.size.width(), (int) Math.ceil(Math.sqrt(faces.size())))));
        Map<Cell, Pixels> cells = new HashMap<>();
        Set<Cell> taken = Sheets.byCell(sheet).keySet();
        Iterator<Cell> free = Stream.iterate(0, index -> index + 1)
                .map(index -> new Cell(index / columns, index % columns))
                .filter(cell -> !taken.contains(cell) && isBlank(before, group.size, cell))
                .iterator();
        Map<Integer, Sprite> byNumber = sheet.getSprites().stream()
                .collect(Collectors.toMap(Sprite::getNumber, sprite -> sprite, (first, second) -> first));
        Set<String> names = sheet.getSprites().stream()
                .map(Sprite::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .collect(Collectors.toCollection(HashSet::new));
        for (ArchFace face : faces) {
            CrossfireOrigin origin = new CrossfireOrigin(
                    identityOf(face).kind(),
                    face.name(),
                    faceKeys.getOrDefault(face.name(), List.of()).stream()
                            .map(KeyLine::text)
                            .toList());
            Optional<Sprite> old = Optional.ofNullable(previousSprites.get(origin.identity()));
            Sprite sprite = old.filter(found -> earlier.equals(Optional.of(Sheets.of(found))))
                    .map(found -> byNumber.get(found.getNumber()))
                    .orElseGet(() -> {
                        Sprite added = Sheets.add(sheet, free.next());
                        old.filter(Sprite::isSetId)
                                .ifPresentOrElse(
                                        former -> added.setId(former.getId()),
                                        () -> importContext.draft().giveId(added));
                        added.setName(Names.unique(
                                old.map(Sprite::getName).orElse(nameFor(face)), name -> !names.add(Names.key(name))));
                        old.filter(Sprite::isSetPivot).map(Sprite::getPivot).ifPresent(added::setPivot);
                        old.filter(Sprite::isSetMirrorId)
                                .map(Sprite::getMirrorId)
                                .ifPresent(added::setMirrorId);
                        old.ifPresent(found -> moved.put(found, Ref.to(added)));
                        return added;
                    });
            sprite.setImportedAs(origin.toString());
            cells.put(Sheets.cellOf(sprite), keptPictures.getOrDefault(face.name(), face.pixels()));
            sprites.put(face.name(), Ref.to(sprite));
            importContext.report().imported(face.file(), Ref.to(sprite));
            face.sidecar().ifPresent(sidecar -> importContext.report().imported(sidecar.file(), Ref.to(sheet)));
        }
        mergeCredit(group, earlier, sheet, faces);
        SheetImageEncoder encoder = new SheetImageEncoder(
                group.size,
                before,
                cells,
                Math.max(
                        columns,
                        cells.keySet().stream().mapToInt(Cell::column).max().orElseThrow() + 1));
        images.put(sheet, ForkJoinTask.adapt(encoder::encode).fork());
    }

    private static boolean isBlank(Optional<Pixels> image, Size size, Cell cell) {
        return image.filter(pixels -> Grid.of(pixels, size).contains(cell)
                        && !Grid.of(pixels, size).cut(pixels, cell).isTransparent())
                .isEmpty();
    }

    private Sheet newSheet(SheetGroup group, String license) {
        ResourceType type = importContext.project().types().get(SpriteTypes.SHEET);
        Predicate<String> isTaken =
                name -> !importContext.draft().freeName(type, name).equals(name)
                        || importContext.project().folder().exists(Names.beside(type.pathFor(name), name + ".png"))
                        || importContext.project().target().isOutput(Names.beside(type.pathFor(name), name + ".yaml"));
        String last = TreeImportContext.toValidName(
                        group.folder.isEmpty()
                                ? importContext.choices().folder()
                                : group.folder.substring(group.folder.lastIndexOf('/') + 1))
                .replaceFirst("(?i)^inlay-", "inlay_");
        String name = Names.unique(isTaken.test(last) ? last + "_" + group.size : last, isTaken);
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        sheet.setCell(group.size);
        Sheets.resize(sheet, group.size);
        sheet.setLicense(license.isBlank() ? null : license);
        sheet.setImportedAs(
                new CrossfireOrigin(CrossfireOrigin.Kind.FOLDER, group.folder, List.of("license " + license))
                        .toString());
        importContext.draft().create(type, name, sheet);
        return sheet;
    }

    private String licenseOf(ArchFace face) {
        return face.sidecar()
                .map(LicenseSidecar::license)
                .filter(license -> !license.isEmpty())
                .orElse(importContext.choices().license());
    }

    /** Returns a line for each credit, prefixed with the stems that it covers unless it covers all faces. */
    private static Optional<String> authorText(List<ArchFace> faces) {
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

    private static String nameFor(ArchFace face) {
        if (ResourceEdits.isPartName(face.name())) {
            return face.name();
        }
        String plain = face.name().replaceAll("[^\\w.-]", "_");
        return ResourceEdits.isPartName(plain) ? plain : "_" + plain;
    }
}
