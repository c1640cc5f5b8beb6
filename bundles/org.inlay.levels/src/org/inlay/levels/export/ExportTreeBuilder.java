package org.inlay.levels.export;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.EventGraph;
import org.inlay.levels.LevelBackdrop;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Component;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Behaviours;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Size;

/**
 * Converts entities and levels into trees of maps, lists and plain values. The fields of a kind are read from its
 * EClass, so a new kind needs no code here.
 */
final class ExportTreeBuilder {
    /** The key that says which kind a polymorphic object is. No field can have it as its name. */
    static final String TYPE = "$type";

    private final Project project;
    private final EntityResolver resolver;
    private final boolean isFlat;
    private final Set<Ref> referenced = new LinkedHashSet<>();
    private final Map<Ref, String> namedFiles = new LinkedHashMap<>();

    ExportTreeBuilder(Project project, boolean isFlat) {
        this.project = project;
        this.resolver = EntityResolver.of(project);
        this.isFlat = isFlat;
    }

    /**
     * Returns a name such as {@code healthComponent} or {@code waveEvent}. The suffix is needed since a component and
     * an event may share a name.
     */
    static String typeName(EClass kind, EClass base) {
        return Kinds.name(kind) + (base == LevelsPackage.Literals.EVENT_CONTENT ? "Event" : base.getName());
    }

    /** Returns the resources that the trees built so far refer to. */
    Set<Ref> referenced() {
        return referenced;
    }

    /** Returns the project path of each file that the trees built so far name, by its name in the table. */
    Map<Ref, String> namedFiles() {
        return namedFiles;
    }

    /** Builds the tree of a resource of any other type. A field called {@code name} replaces the resource's name. */
    Map<String, Object> resource(EObject resource) {
        Map<String, Object> tree = JsonText.object("name", Ref.to(resource).name());
        tree.putAll(object(resource, resource.eClass()));
        return tree;
    }

    Map<String, Object> entity(Entity entity) {
        Map<String, Object> tree = JsonText.object("name", Ref.to(entity).name());
        tree.putAll(isFlat ? flattened(resolver.resolve(entity)) : differences(entity, resolver.resolve(entity)));
        return tree;
    }

    Map<String, Object> level(Level level) {
        EventGraph graph = new EventGraph(level);
        Size size = LevelBackdrop.sizeOf(project, level);
        Map<String, Object> tree =
                JsonText.object("name", Ref.to(level).name(), "width", size.width(), "height", size.height());
        Optional.ofNullable(level.getMap()).ifPresent(map -> tree.put("map", addReference(map)));
        tree.put("start", names(graph.starts()));
        tree.put(
                "events",
                level.getEvents().stream()
                        .map(event -> JsonText.object(
                                "name",
                                event.getName(),
                                "duration",
                                Behaviours.duration(project, event.getContent()),
                                "content",
                                object(event.getContent(), LevelsPackage.Literals.EVENT_CONTENT),
                                "waitsFor",
                                names(graph.awaitedBy(event)),
                                "next",
                                names(graph.linksFrom(event).stream()
                                        .map(EventGraph.Link::to)
                                        .toList())))
                        .toList());
        Size view = Objects.requireNonNullElse(level.getView(), size);
        tree.put(
                "view",
                JsonText.object(
                        "width",
                        view.width(),
                        "height",
                        view.height(),
                        "follow",
                        level.isFollow(),
                        "scroll",
                        plainValue(level.getScroll())));
        return tree;
    }

    /** Builds the tree of an animation, with each frame as a rectangle of a sheet. */
    Map<String, Object> animation(Animation animation) {
        SpritePainter painter = new SpritePainter(project);
        List<Object> frames = new ArrayList<>();
        List<Object> phases = new ArrayList<>();
        for (Phase phase : animation.getPhases()) {
            Map<String, Object> playback = JsonText.object(
                    "name", phase.getName(), "mode", phase.getMode().getLiteral());
            Playback.next(phase).ifPresent(next -> playback.put("next", next.getName()));
            phases.add(playback);
            for (Row row : phase.getRows()) {
                for (Frame frame :
                        Playback.sourceRow(row).map(Playback::playingOrder).orElse(List.of())) {
                    painter.resolved(frame.getSprite(), Sprite.class)
                            .ifPresent(sprite -> frames.add(frame(phase, row, frame, sprite)));
                }
            }
        }
        return JsonText.object("name", Ref.to(animation).name(), "frames", frames, "phases", phases);
    }

    /** The pivot, the boxes and the points are those of the sheet's picture, before any mirroring. */
    private Map<String, Object> frame(Phase phase, Row row, Frame frame, Sprite sprite) {
        Size cell = Sheets.cellSize(Sheets.of(sprite));
        Spot pivot = Sheets.pivotOf(sprite)
                .map(own -> new Spot(own.x(), own.y()))
                .orElse(Spot.rounded(cell.width() / 2.0, cell.height() / 2.0));
        Map<String, Object> tree = JsonText.object(
                "phase",
                phase.getName(),
                "facing",
                row.getFacing().getLiteral(),
                "mirrored",
                Playback.isMirror(row),
                "duration",
                plainValue(new Micros(Playback.duration(frame))),
                "sheet",
                addReference(Sheets.of(sprite)),
                "bounds",
                plainValue(new Box(
                        sprite.getColumn() * cell.width(),
                        sprite.getRow() * cell.height(),
                        cell.width(),
                        cell.height())),
                "pivot",
                plainValue(pivot));
        FrameMarkers markers = FrameMarkers.of(frame);
        if (!markers.events().isEmpty()) {
            tree.put("events", markers.events());
        }
        if (!markers.boxes().isEmpty()) {
            tree.put(
                    "boxes",
                    markers.boxes().entrySet().stream()
                            .map(box -> JsonText.object(
                                    "name",
                                    box.getKey(),
                                    "x",
                                    box.getValue().x(),
                                    "y",
                                    box.getValue().y(),
                                    "width",
                                    box.getValue().width(),
                                    "height",
                                    box.getValue().height()))
                            .toList());
        }
        if (!markers.points().isEmpty()) {
            tree.put(
                    "points",
                    markers.points().entrySet().stream()
                            .map(point -> JsonText.object(
                                    "name",
                                    point.getKey(),
                                    "x",
                                    point.getValue().x(),
                                    "y",
                                    point.getValue().y()))
                            .toList());
        }
        return tree;
    }

    private Map<String, Object> flattened(ResolvedEntity resolved) {
        return JsonText.object(
                "components",
                resolved.components().values().stream()
                        .map(component -> componentTree(component, field -> true))
                        .toList());
    }

    /**
     * Builds the tree of a variation's differences from its template. An added component has all its fields, so that a
     * game need know no defaults. An override has only the fields that it sets. A member's differences include those of
     * its wave, so that a game applies only one set of them.
     */
    private Map<String, Object> differences(Variation variation, ResolvedEntity resolved) {
        Optional<Entity> template = EntityResolver.templateOf(variation);
        ResolvedEntity inherited = resolver.template(variation);
        List<Object> added = new ArrayList<>();
        List<Object> overrides = new ArrayList<>();
        Set<Component> kept = new HashSet<>();
        for (ResolvedComponent component : resolved.components().values()) {
            Optional<ResolvedComponent> base = inherited
                    .component(component.name())
                    .filter(found -> found.declaration() == component.declaration());
            if (base.isEmpty()) {
                added.add(componentTree(component, field -> true));
                continue;
            }
            kept.add(component.declaration());
            if (!component.setters().equals(base.get().setters())) {
                overrides.add(componentTree(
                        component,
                        field -> component.setters().get(field)
                                != base.get().setters().get(field)));
            }
        }
        Map<String, Object> tree = new LinkedHashMap<>();
        template.ifPresent(found -> tree.put("template", addReference(found)));
        tree.put(
                "without",
                inherited.components().values().stream()
                        .filter(component -> !kept.contains(component.declaration()))
                        .map(component -> typeName(component.kind(), LevelsPackage.Literals.COMPONENT)
                                + Kinds.qualifierIn(component.name())
                                        .map(name -> "." + name)
                                        .orElse(""))
                        .toList());
        tree.put("components", added);
        tree.put("overrides", overrides);
        return tree;
    }

    private Map<String, Object> componentTree(ResolvedComponent component, Predicate<EStructuralFeature> wanted) {
        Map<String, Object> tree = JsonText.object(TYPE, typeName(component.kind(), LevelsPackage.Literals.COMPONENT));
        Kinds.qualifierIn(component.name()).ifPresent(name -> tree.put("name", name));
        Levels.fields(component.kind()).stream()
                .filter(wanted)
                .forEach(field -> tree.put(
                        field.getName(),
                        component.isDecidedAtRuntime(field)
                                ? null
                                : Optional.ofNullable(value(field, component.value(field)))
                                        .orElse(isText(field) ? "" : null)));
        return tree;
    }

    /**
     * Whether a field is exported as text. A text field without a value is written empty rather than left out, so that
     * a game can tell an override that clears it from no override.
     */
    private static boolean isText(EStructuralFeature field) {
        return field instanceof EReference reference
                ? !reference.isContainment()
                : field.getEType().getInstanceClass() == String.class;
    }

    private Map<String, Object> object(EObject object, EClass declared) {
        Map<String, Object> tree = declared.isAbstract()
                ? JsonText.object(TYPE, typeName(object.eClass(), declared))
                : new LinkedHashMap<>();
        ExportedFields.inLevels(object.eClass()).forEach(field -> tree.put(field.getName(), field(object, field)));
        return tree;
    }

    private Object field(EObject object, EStructuralFeature field) {
        if (field == LevelsPackage.Literals.WAVE__MEMBERS) {
            return members((Wave) object);
        }
        Object value = value(field, object.eGet(field));
        EObject root = EcoreUtil.getRootContainer(object);
        if (root instanceof Level || root instanceof Entity) {
            return value;
        }
        return ExportedFields.isAbsent(object, field) ? null : withFileNames(object, field, value);
    }

    /** Replaces the path of a file with its name in the table, such as {@code item/sword/icon.png}. */
    private Object withFileNames(EObject holder, EStructuralFeature field, Object value) {
        if (value instanceof List<?> values) {
            return values.stream()
                    .map(item -> withFileNames(holder, field, item))
                    .toList();
        }
        return ExportedFields.fileOf(holder, field, value)
                .<Object>map(path -> {
                    Ref document = Ref.to(EcoreUtil.getRootContainer(holder));
                    Ref name = new Ref(document.type(), document.name() + "/" + value);
                    namedFiles.put(name, path);
                    return name.toString();
                })
                .orElse(value);
    }

    /** Builds the tree of every member of a wave, with its computed offset. */
    private List<Map<String, Object>> members(Wave wave) {
        return IntStream.range(0, Waves.count(wave))
                .mapToObj(number -> {
                    Map<String, Object> tree =
                            JsonText.object("number", number, "offset", plainValue(Waves.offset(wave, number)));
                    ResolvedEntity resolved = Waves.resolveMember(project, wave, number);
                    tree.putAll(isFlat ? flattened(resolved) : differences(Waves.variationOf(wave, number), resolved));
                    return tree;
                })
                .toList();
    }

    private Object value(EStructuralFeature field, Object value) {
        if (value instanceof List<?> values) {
            return values.stream().map(item -> value(field, item)).toList();
        }
        if (value instanceof EObject target && project.types().isLocal(field)) {
            return LocalReferences.nameOf(target);
        }
        if (value instanceof EObject object && field instanceof EReference reference) {
            return reference.isContainment() ? object(object, reference.getEReferenceType()) : addReference(object);
        }
        return plainValue(value);
    }

    private static Object plainValue(Object value) {
        if (value instanceof Spot spot) {
            return JsonText.object("x", spot.x(), "y", spot.y());
        }
        if (value instanceof Box box) {
            return JsonText.object("x", box.x(), "y", box.y(), "width", box.width(), "height", box.height());
        }
        if (value instanceof Route route) {
            return route.points().stream().map(ExportTreeBuilder::plainValue).toList();
        }
        if (value instanceof Micros time) {
            return new BigInteger(Long.toUnsignedString(time.value()));
        }
        return value instanceof Enumerator choice ? choice.getLiteral() : value;
    }

    private String addReference(EObject resource) {
        referenced.add(Ref.to(resource));
        return Ref.to(resource).toString();
    }

    private static List<String> names(List<Event> events) {
        return events.stream().map(Event::getName).toList();
    }
}
