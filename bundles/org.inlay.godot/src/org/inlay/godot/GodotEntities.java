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
import org.inlay.assets.FrameSequence;
import org.inlay.assets.model.Asset;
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
import org.inlay.levels.model.PlacedEntity;
import org.inlay.levels.play.Actor;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Micros;

/** A scene for each entity, with its templates applied: its art, its collision box, and all its fields as metadata. */
public final class GodotEntities {
    /** Godot's motion mode for a game that is seen from above. */
    private static final int FLOATING = 1;

    private static final String SOLID_TYPE = "CharacterBody2D";

    /** Godot's process mode that stops a node, and takes its areas out of the physics. */
    private static final int DISABLED = 4;

    /** What an entity's nodes depend on. */
    private record NodeValues(
            String type,
            Optional<Box> box,
            Optional<Animation> animation,
            Optional<Asset> bitmap,
            Spot offset,
            Optional<String> clip) {
        static NodeValues of(ResolvedEntity entity) {
            Optional<Box> box = Actor.standing(entity, Spot.ORIGIN).box();
            Optional<Animation> animation = entity.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                    .flatMap(Levels::resolved);
            return new NodeValues(
                    box.isEmpty()
                            ? "Node2D"
                            : entity.valueOrDefault(Literals.COLLISION__SOLID, Boolean.class) ? SOLID_TYPE : "Area2D",
                    box,
                    animation,
                    entity.value(Literals.APPEARANCE__BITMAP, Asset.class).flatMap(Levels::resolved),
                    entity.valueOrDefault(Literals.SPATIAL__OFFSET, Spot.class),
                    animation.flatMap(shown -> GodotAnimations.shownClip(
                            shown,
                            entity.valueOrDefault(Literals.APPEARANCE__PHASE, String.class),
                            entity.valueOrDefault(Literals.APPEARANCE__FACING, Facing.class))));
        }
    }

    private GodotEntities() {}

    static void addTo(GameFiles files) {
        Project project = files.project();
        for (Ref ref : Levels.refs(project, Literals.ENTITY)) {
            files.add(ref, report -> Map.of(scenePath(ref.name()), scene(project, ref, report)));
        }
    }

    static String scenePath(String entity) {
        return "entities/" + entity + ".tscn";
    }

    /**
     * Adds a placed entity to a scene that lies one folder below the export's, and returns its topmost node. That is an
     * instance of the template's scene, unless it must have another type than the scene's root or another scene as its
     * art, which Godot cannot override.
     *
     * @param parent as for {@link GodotText#node}
     */
    public static GodotText.Section addPlaced(
            Project project, GodotText text, String name, String parent, PlacedEntity placed) {
        ResolvedEntity entity = EntityResolver.of(project).resolve(placed);
        ResolvedEntity template = EntityResolver.of(project).inherited(placed);
        NodeValues own = NodeValues.of(entity);
        NodeValues inherited = NodeValues.of(template);
        if (placed.getTemplate() == null
                || !own.type.equals(inherited.type)
                || inherited.bitmap.isPresent() && !own.bitmap.equals(inherited.bitmap)
                || inherited.animation.isPresent() && own.bitmap.isPresent()) {
            return addNodes(text, name, parent, entity);
        }
        GodotText.Section top = text.instance(
                name,
                text.external(
                        "PackedScene",
                        "../" + scenePath(Ref.to(placed.getTemplate()).name())),
                parent);
        if (!components(entity).equals(components(template))) {
            top.set("metadata/components", components(entity));
        }
        String path = pathOf(name, parent);
        if (inherited.bitmap.isPresent()) {
            if (!own.offset.equals(inherited.offset)) {
                text.inherited("Art", path).set("position", GodotText.vector(own.offset.x(), own.offset.y()));
            }
        } else if (inherited.animation.isEmpty()) {
            addArt(text, path, own);
        } else if (own.animation.isEmpty()) {
            text.inherited("Art", path).set("visible", false).set("process_mode", DISABLED);
        } else {
            overrideArt(project, text, path, own, inherited);
        }
        own.box
                .filter(box -> !own.box.equals(inherited.box))
                .ifPresent(box -> setBox(text, text.inherited("Collision", path), box));
        return top;
    }

    private static void overrideArt(
            Project project, GodotText text, String path, NodeValues own, NodeValues inherited) {
        boolean isOther = !own.animation.equals(inherited.animation);
        if (isOther || !own.offset.equals(inherited.offset) || !own.clip.equals(inherited.clip)) {
            text.inherited("Art", path)
                    .set("position", GodotText.vector(own.offset.x(), own.offset.y()))
                    .set("autoplay", GodotText.stringName(own.clip.orElse("")));
        }
        if (isOther) {
            Function<Animation, AnimationScene> sceneOf = animation ->
                    new AnimationScene(text, animation, FrameSequence.of(new SpritePainter(project), animation));
            sceneOf.apply(own.animation.orElseThrow())
                    .override(path + "/Art", sceneOf.apply(inherited.animation.orElseThrow()), own.clip);
        }
    }

    private static GodotText.Section addNodes(GodotText text, String name, String parent, ResolvedEntity entity) {
        NodeValues values = NodeValues.of(entity);
        GodotText.Section top = text.node(name, values.type, parent);
        if (values.type.equals(SOLID_TYPE)) {
            top.set("motion_mode", FLOATING);
        }
        top.set("metadata/components", components(entity));
        String path = pathOf(name, parent);
        addArt(text, path, values);
        values.box.ifPresent(box -> setBox(text, text.node("Collision", "CollisionShape2D", path), box));
        return top;
    }

    private static String pathOf(String name, String parent) {
        return parent.isEmpty() ? "." : parent.equals(".") ? name : parent + "/" + name;
    }

    private static void addArt(GodotText text, String path, NodeValues values) {
        values.bitmap.ifPresent(bitmap -> text.instance(
                        "Art", text.external("PackedScene", "../" + GodotAssets.bitmapScenePath(bitmap)), path)
                .set("position", GodotText.vector(values.offset.x(), values.offset.y())));
        values.animation.ifPresent(animation -> {
            GodotText.Section art = text.instance(
                            "Art",
                            text.external(
                                    "PackedScene",
                                    "../"
                                            + GodotAnimations.scenePath(
                                                    Ref.to(animation).name())),
                            path)
                    .set("position", GodotText.vector(values.offset.x(), values.offset.y()));
            values.clip.ifPresent(clip -> art.set("autoplay", GodotText.stringName(clip)));
        });
    }

    private static void setBox(GodotText text, GodotText.Section node, Box box) {
        node.set("position", GodotText.vector(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0))
                .set("shape", text.rectangleShape(box.width(), box.height()));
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
            return reference.isContainment() ? fields(target.eClass(), target::eGet) : Ref.textOf(target);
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
