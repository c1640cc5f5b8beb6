package org.inlay.godot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.engines.GameFiles;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.play.Actor;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Micros;

/** A scene for each entity, with its templates applied: its art, its collision box, and all its fields as metadata. */
public final class GodotEntities {
    /** Godot's motion mode for a game that is seen from above. */
    private static final int FLOATING = 1;

    private GodotEntities() {}

    static void addTo(GameFiles files) {
        Project project = files.project();
        for (Ref ref : Levels.refs(project, Literals.ENTITY)) {
            files.add(ref, report -> Map.of(scenePath(ref.name()), scene(project, ref, report)));
        }
    }

    public static String scenePath(String entity) {
        return "entities/" + entity + ".tscn";
    }

    /**
     * Adds the nodes of an entity to a scene that lies one folder below the export's, and returns the topmost.
     *
     * @param parent as for {@link GodotText#node}
     */
    public static GodotText.Section addNodes(GodotText text, String name, String parent, ResolvedEntity entity) {
        Optional<Box> box = Actor.standing(entity, Spot.ORIGIN).box();
        boolean isSolid = box.isPresent() && entity.valueOrDefault(Literals.COLLISION__SOLID, Boolean.class);
        GodotText.Section top =
                text.node(name, isSolid ? "CharacterBody2D" : box.isPresent() ? "Area2D" : "Node2D", parent);
        if (isSolid) {
            top.set("motion_mode", FLOATING);
        }
        top.set("metadata/components", components(entity));
        String path = parent.isEmpty() ? "." : parent.equals(".") ? name : parent + "/" + name;
        entity.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                .flatMap(Levels::resolved)
                .ifPresent(animation -> {
                    Spot offset = entity.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class);
                    GodotText.Section art = text.instance(
                                    "Art",
                                    text.external(
                                            "PackedScene",
                                            "../"
                                                    + GodotAnimations.scenePath(
                                                            Ref.to(animation).name())),
                                    path)
                            .set("position", GodotText.vector(offset.x(), offset.y()));
                    GodotAnimations.shownClip(
                                    animation,
                                    entity.valueOrDefault(Literals.APPEARANCE__PHASE, String.class),
                                    entity.valueOrDefault(Literals.APPEARANCE__FACING, Facing.class))
                            .ifPresent(clip -> art.set("autoplay", GodotText.stringName(clip)));
                });
        box.ifPresent(area -> text.node("Collision", "CollisionShape2D", path)
                .set("position", GodotText.vector(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0))
                .set(
                        "shape",
                        text.embed(
                                "RectangleShape2D",
                                shape -> shape.set("size", GodotText.vector(area.width(), area.height())))));
        return top;
    }

    private static byte[] scene(Project project, Ref ref, Report report) {
        ResolvedEntity entity = EntityResolver.of(project).resolve((Entity) project.get(ref));
        entity.components().values().stream()
                .filter(component -> Kinds.isUnknown(component.declaration()))
                .forEach(component -> report.add(Problem.warning(
                        Location.startOf(project.document(ref).orElseThrow().path()),
                        "not-exported",
                        "the component " + Wording.quote(component.name())
                                + " is left out for Godot, since its kind is not installed")));
        GodotText text = GodotText.scene();
        addNodes(text, GodotText.nodeName(ref.name()), "", entity);
        return text.bytes();
    }

    private static Map<String, Object> components(ResolvedEntity entity) {
        Map<String, Object> components = new LinkedHashMap<>();
        entity.components().values().stream()
                .filter(component -> !Kinds.isUnknown(component.declaration()))
                .forEach(component -> components.put(component.name(), fields(component.kind(), component::value)));
        return components;
    }

    private static Map<String, Object> fields(EClass kind, Function<EStructuralFeature, Object> valueOf) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Levels.fields(kind).forEach(field -> fields.put(field.getName(), value(field, valueOf.apply(field))));
        return fields;
    }

    private static Object value(EStructuralFeature field, Object value) {
        if (value instanceof List<?> values) {
            return values.stream().map(each -> value(field, each)).toList();
        }
        if (field instanceof EReference reference && value instanceof EObject target) {
            return reference.isContainment()
                    ? fields(target.eClass(), target::eGet)
                    : Ref.to(target).toString();
        }
        if (value instanceof Spot spot) {
            return GodotText.vector(spot.x(), spot.y());
        }
        if (value instanceof Box box) {
            return GodotText.call("Rect2", box.x(), box.y(), box.width(), box.height());
        }
        if (value instanceof Micros micros) {
            return micros.value() / 1e6;
        }
        return value == null || value instanceof Boolean || value instanceof Number
                ? value
                : EcoreUtil.convertToString((EDataType) field.getEType(), value);
    }
}
