package org.inlay.sprites.edits;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Grid;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;

/** Copies animations and tiles onto another sheet of the same layout: each frame takes the sprite on the same cell. */
public final class Reskin {
    private final Draft draft;
    private final Project project;
    private final Sheet from;
    private final Sheet onto;
    private final Map<Cell, Sprite> sprites;
    private final Map<Ref, Ref> copies = new LinkedHashMap<>();

    private Reskin(Draft draft, Sheet from, Ref onto) {
        this.draft = draft;
        this.project = draft.project();
        this.from = from;
        this.onto = draft.edit(onto, Sheet.class);
        this.sprites = Sheets.byCell(this.onto);
    }

    /** Returns the sheet that holds most of the resources' frames. */
    public static Optional<Ref> sheetOf(Project project, List<Ref> resources) {
        return spritesOf(project, resources)
                .map(sprite -> Ref.to(Sheets.of(sprite)))
                .collect(Collectors.groupingBy(sheet -> sheet, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Returns the reason why the resources' frames cannot be moved from one sheet onto another, if there is one. */
    public static Optional<String> whyNotCopy(Project project, List<Ref> resources, Ref from, Ref onto) {
        Sheet source = (Sheet) project.get(from);
        Optional<Grid> old = SheetImages.of(project).grid(source);
        Optional<Grid> fresh =
                project.resolve(onto).flatMap(sheet -> SheetImages.of(project).grid((Sheet) sheet));
        if (from.equals(onto) || old.isEmpty() || fresh.isEmpty()) {
            return Optional.of(
                    from.equals(onto)
                            ? "the frames are on " + from + " already"
                            : (old.isEmpty() ? from : onto) + " has no image that can be read");
        }
        boolean fits = old.get().columns() == fresh.get().columns()
                && spritesOf(project, resources)
                        .filter(sprite -> Sheets.of(sprite) == source)
                        .map(Sheets::cellOf)
                        .allMatch(fresh.get()::contains);
        return Optional.of("%s has %d by %d cells, and %s has %d by %d"
                        .formatted(
                                onto,
                                fresh.get().columns(),
                                fresh.get().rows(),
                                from,
                                old.get().columns(),
                                old.get().rows()))
                .filter(reason -> !fits);
    }

    /**
     * Copies the resources onto each sheet. A tile's animations are copied too, except those with no frame on the old
     * sheet, which stay shared.
     *
     * @return the copies of the resources
     * @throws Refusal if a sheet has another layout
     */
    public static List<Ref> copy(Draft draft, List<Ref> resources, Ref from, List<Ref> sheets) {
        List<Ref> made = new ArrayList<>();
        for (Ref sheet : sheets.stream().distinct().toList()) {
            whyNotCopy(draft.project(), resources, from, sheet).ifPresent(reason -> {
                throw Refusal.of(reason);
            });
            made.addAll(new Reskin(draft, (Sheet) draft.project().get(from), sheet)
                    .copy(resources.stream().distinct().toList()));
        }
        return made;
    }

    private List<Ref> copy(List<Ref> resources) {
        resources.stream()
                .filter(ref -> !isOnSheet(project.get(ref)))
                .findFirst()
                .ifPresent(ref -> {
                    throw Refusal.of(ref + " has no frame on " + Ref.to(from));
                });
        if (onto.getPivot() == null && Sheets.cellSize(onto).equals(Sheets.cellSize(from))) {
            onto.setPivot(from.getPivot());
        }
        // Create all copies before redirecting any reference, since tiles refer to each other.
        List<EObject> roots = Stream.concat(
                        resources.stream().map(project::get),
                        resources.stream()
                                .map(project::get)
                                .flatMap(Reskin::animationsOf)
                                .filter(this::isOnSheet))
                .distinct()
                .map(this::createCopy)
                .toList();
        for (EObject root : roots) {
            root.eAllContents().forEachRemaining(this::redirectReferences);
            redirectReferences(root);
            if (root instanceof Animation animation) {
                animation.getPhases().forEach(Phase::unsetId);
                DerivedIds.assign(draft, animation);
            }
        }
        // Linked last, so that the reference to the original is not redirected to the copy.
        for (Ref original : resources) {
            if (project.get(original) instanceof Animation animation) {
                ((Animation) draft.current(copies.get(original)).orElseThrow())
                        .setRecolour(FollowedPhases.link(project, animation, from, onto));
            }
        }
        return resources.stream().map(copies::get).toList();
    }

    private EObject createCopy(EObject original) {
        Document document = (Document) original.eResource();
        ResourceType type = document.type();
        EObject copy = EcoreUtil.copy(original);
        copy.eUnset(type.idAttribute().orElseThrow());
        copy.eUnset(copy.eClass().getEStructuralFeature("importedAs"));
        String skin = Ref.to(onto).name();
        String renamed = document.ref()
                .name()
                .replaceFirst(
                        "(?i)(?<![a-z0-9])" + Pattern.quote(Ref.to(from).name()) + "(?![a-z0-9])",
                        Matcher.quoteReplacement(skin));
        String wanted = renamed.equals(document.ref().name()) ? renamed + "_" + skin : renamed;
        String name = draft.freeName(
                type,
                Names.objection(wanted).isEmpty() ? wanted : Names.from(wanted).orElse(type.name()));
        if (copy instanceof Tile tile && tile.isSetLabel()) {
            tile.setLabel(name);
        }
        if (copy instanceof Animation animation) {
            animation.setRecolour(null);
        }
        boolean isInSubfolder =
                !document.path().equals(type.pathFor(document.ref().name()));
        copies.put(
                document.ref(),
                draft.create(type, isInSubfolder ? Names.from(skin).orElse("skin") + "/" : "", name, copy));
        // EcoreUtil.copy has already redirected the original's references to itself, so the copy maps to itself.
        copies.put(Ref.to(copy), Ref.to(copy));
        return copy;
    }

    private void redirectReferences(EObject object) {
        for (EReference feature : object.eClass().getEAllReferences()) {
            if (!feature.isContainment() && object.eGet(feature) instanceof EObject target && !target.eIsProxy()) {
                if (target instanceof Sprite sprite && Sheets.of(sprite) == from) {
                    object.eSet(feature, project.reference(Ref.to(counterpartOf(sprite))));
                } else if (copies.containsKey(Ref.to(target))) {
                    object.eSet(feature, project.reference(copies.get(Ref.to(target))));
                }
            }
        }
    }

    /** Returns the sprite on the same cell of the new sheet. If that has no collision, it takes the old sprite's. */
    private Sprite counterpartOf(Sprite sprite) {
        Sprite counterpart = sprites.computeIfAbsent(Sheets.cellOf(sprite), cell -> Sheets.add(draft, onto, cell));
        if (counterpart.getCollision().isEmpty()) {
            counterpart.getCollision().addAll(EcoreUtil.copyAll(sprite.getCollision()));
            CollisionEdits.scale(counterpart, Sheets.cellSize(from), Sheets.cellSize(onto));
        }
        return counterpart;
    }

    private boolean isOnSheet(EObject resource) {
        return spritesOf(resource).anyMatch(sprite -> Sheets.of(sprite) == from);
    }

    private static Stream<Sprite> spritesOf(Project project, List<Ref> resources) {
        return resources.stream().map(project::get).flatMap(Reskin::spritesOf);
    }

    private static Stream<Sprite> spritesOf(EObject resource) {
        return animationsOf(resource)
                .flatMap(Animations::frames)
                .map(Frame::getSprite)
                .filter(sprite -> !sprite.eIsProxy());
    }

    private static Stream<Animation> animationsOf(EObject resource) {
        return resource instanceof Tile tile
                ? Tiles.cases(tile).stream()
                        .flatMap(Tiles::allLayers)
                        .map(Layer::getAnimation)
                        .filter(animation -> !animation.eIsProxy())
                : Stream.of(resource).filter(Animation.class::isInstance).map(Animation.class::cast);
    }
}
