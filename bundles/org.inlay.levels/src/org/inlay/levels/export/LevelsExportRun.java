package org.inlay.levels.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.inlay.assets.AssetKind;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Asset;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapDrawList;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;

/**
 * One run of the levels export. It writes every level and entity, the resources that they refer to, and a table of each
 * resource's path.
 */
final class LevelsExportRun {
    private static final String TABLE = "assets";
    private static final String GENERATOR = "Inlay";

    private static final int FORMAT = 1;

    /** A resource's path for a game that reads XML, and for a game that reads JSON. */
    private record Paths(String xml, String json) {}

    private final Project project;
    private final boolean isFlat;
    private final ExportTreeBuilder treeBuilder;
    private final XmlTreeWriter xml = new XmlTreeWriter();
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<Ref, Paths> table = new TreeMap<>(Comparator.comparing(Ref::toString));
    private final List<Problem> errors = new ArrayList<>();
    /** The class of each further root element that the schema must declare. */
    private final Map<String, EClass> roots = new TreeMap<>();

    LevelsExportRun(Project project, boolean isFlat) {
        this.project = project;
        this.isFlat = isFlat;
        this.treeBuilder = new ExportTreeBuilder(project, isFlat);
    }

    Map<String, byte[]> files() {
        List<Ref> due = Stream.of(LevelsPackage.Literals.ENTITY, LevelsPackage.Literals.LEVEL)
                .flatMap(eClass -> Levels.refs(project, eClass).stream())
                .toList();
        errors.addAll(Usages.transitiveErrors(project, due));
        while (errors.isEmpty() && !due.isEmpty()) {
            Workers.over("Exporting resources", due).forEach(ref -> table.put(ref, write(ref)));
            due = treeBuilder.referenced().stream()
                    .filter(ref -> !table.containsKey(ref))
                    .toList();
        }
        treeBuilder.namedFiles().forEach(this::copy);
        if (!errors.isEmpty()) {
            throw Refusal.of("no level was written, because of " + Wording.count(errors.size(), "error"), errors);
        }
        files.put(TABLE + ".json", JsonText.file(table(Paths::json)));
        files.put(TABLE + ".xml", xml.write("table", table(Paths::xml), XmlSchemaWriter.FILE));
        files.put(XmlSchemaWriter.FILE, XmlSchemaWriter.of(project.types(), roots, xml));
        return files;
    }

    private Paths write(Ref ref) {
        EObject resource = project.get(ref);
        if (resource instanceof Entity entity) {
            return writeTree("entities", ref.type(), ref, treeBuilder.entity(entity));
        }
        if (resource instanceof Level level) {
            return writeTree("levels", ref.type(), ref, treeBuilder.level(level));
        }
        if (resource instanceof Animation animation) {
            return writeTree("animations", ref.type(), ref, treeBuilder.animation(animation));
        }
        if (resource instanceof BlockMap map) {
            return writeMap(ref, new ResolvedMap(project, map));
        }
        if (resource instanceof Sprite sprite) {
            return writeFile("sprites", ref, "png", ImageFiles.encodePng(new SpritePainter(project).sprite(sprite)));
        }
        String folder = Names.escaped(ref.type()) + "s";
        if (resource instanceof Asset asset && AssetKind.of(asset) == AssetKind.SOUND) {
            return writeFile(
                    folder,
                    ref,
                    Names.extension(asset.getSource()),
                    AssetSources.of(project).soundFile(asset));
        }
        Optional<String> source =
                resource instanceof Asset asset && AssetKind.of(asset).hasSource()
                        ? Optional.of(AssetSources.of(project).path(asset))
                        : resource instanceof Sheet sheet ? SheetImages.path(sheet) : Optional.empty();
        if (source.isEmpty()) {
            String root = XmlSchemaWriter.rootOf(ref.type());
            roots.put(root, resource.eClass());
            return writeTree(folder, root, ref, treeBuilder.resource(resource));
        }
        String path = source.get();
        return writeFile(
                folder,
                ref,
                Names.extension(path),
                project.folder().read(path).orElseThrow(() -> Refusal.badInput(path + " has gone")));
    }

    private void copy(Ref name, String path) {
        try {
            String copy = "files/" + path;
            files.put(copy, ExportedFields.read(project, path));
            table.put(name, new Paths(copy, copy));
        } catch (Refusal e) {
            Ref document =
                    new Ref(name.type(), name.name().substring(0, name.name().indexOf('/')));
            errors.add(Problem.error(
                    project.index().find(document).orElseThrow().location(), "not-exportable", e.getMessage()));
        }
    }

    private Paths writeTree(String folder, String root, Ref ref, Map<String, Object> tree) {
        byte[] markup = new byte[0];
        try {
            markup = xml.write(root, tree, "../" + XmlSchemaWriter.FILE);
        } catch (IllegalArgumentException e) {
            errors.add(Problem.error(
                    project.index().find(ref).orElseThrow().location(), "not-exportable", e.getMessage()));
        }
        return new Paths(
                writeFile(folder, ref, "xml", markup).xml, writeFile(folder, ref, "json", JsonText.file(tree)).json);
    }

    private Paths writeFile(String folder, Ref ref, String extension, byte[] content) {
        String path =
                folder + "/" + Names.escaped(ref.name()) + (extension.isEmpty() ? "" : "." + Names.escaped(extension));
        files.put(path, content);
        return new Paths(path, path);
    }

    private Map<String, Object> table(Function<Paths, String> path) {
        return JsonText.object(
                "generator",
                GENERATOR,
                "format",
                FORMAT,
                "templates",
                isFlat ? LevelsExporter.FLATTENED : LevelsExporter.KEPT,
                "assets",
                table.entrySet().stream()
                        .map(entry -> {
                            Map<String, Object> row = JsonText.object(
                                    "name", entry.getKey().toString(), "path", path.apply(entry.getValue()));
                            project.index()
                                    .find(entry.getKey())
                                    .ifPresent(found -> found.id().ifPresent(id -> row.put("id", id)));
                            return row;
                        })
                        .toList());
    }

    /**
     * Writes a map as one picture or, if that would be too large for an image to be read, as its tiles and a draw list.
     */
    private Paths writeMap(Ref ref, ResolvedMap map) {
        PixelArea area = map.bounds();
        if ((long) area.width() * area.height() <= ImageFiles.MAX_PIXELS) {
            MapPainter painter = new MapPainter(map, 0);
            Iterator<Integer> progress = Workers.over(
                            "Drawing rows",
                            IntStream.range(0, area.height()).boxed().toList())
                    .iterator();
            return writeFile(
                    "maps", ref, "png", StreamingPngWriter.encode(area.width(), area.height(), (band, top, rows) -> {
                        IntStream.range(0, rows).forEach(row -> progress.next());
                        painter.draw(band, new PixelArea(area.x(), area.y() + top, area.width(), rows));
                    }));
        }
        MapDrawList draws = new MapDrawList(map);
        List<String> tiles = new ArrayList<>();
        for (Pixels tile : Workers.over("Encoding tiles", draws.tiles())) {
            String path = "maps/" + Names.escaped(ref.name()) + ".tiles/" + tiles.size() + ".png";
            files.put(path, StreamingPngWriter.encode(tile));
            tiles.add(path);
        }
        Map<String, Object> json = JsonText.object("width", area.width(), "height", area.height(), "tiles", tiles);
        json.putAll(draws.toJson());
        return writeFile("maps", ref, "json", JsonText.line(json));
    }
}
