package org.inlay.versions.tests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Position;
import org.inlay.testkit.TestProject;

/**
 * One branch's random work on a {@link SmallGame}. It edits the models as the editors do, and refactors with the
 * commands.
 */
final class RandomEdits {
    private static final int FIRST_DELETABLE = 8;
    private static final Map<String, String> FOLDERS = Map.of(
            "animation", "Animations", "material", "Materials", "map", "Maps", "entity", "Entities", "item", "Items");
    private final TestProject folder;
    private final Project project;
    private final Random random;
    private final RandomChoices choices;
    private final boolean isMain;
    private final List<String> done = new ArrayList<>();
    /**
     * Whether an animation gains or loses frames. Both at once could not be told from a frame that has another sprite.
     */
    private final Map<String, Boolean> isGrowing = new HashMap<>();

    RandomEdits(TestProject folder, Random random, boolean isMain) {
        this.folder = folder;
        this.project = folder.open();
        this.random = random;
        this.choices = new RandomChoices(project, random);
        this.isMain = isMain;
    }

    /** Makes from three to eight edits, and returns what they were. */
    List<String> work() {
        List<Runnable> edits = List.of(
                this::setFrameTime,
                this::addOrRemoveFrame,
                this::addOrRemoveFrame,
                this::changeFrame,
                this::setEntityField,
                this::paintMap,
                this::paintMap,
                this::addObject,
                this::changeObject,
                this::paintSheet,
                this::addSprite,
                this::addAnimation,
                this::addMaterial,
                this::addSubtype,
                this::addItem,
                this::changeItem,
                this::rename,
                this::rename,
                this::move,
                this::delete,
                this::renameField);
        for (int count = random.nextInt(3, 9); done.size() < count; ) {
            choices.any(edits).run();
        }
        folder.succeed("fix");
        return done;
    }

    private void setFrameTime() {
        edit(
                "frame time",
                "animation",
                Animation.class,
                animation ->
                        animation.getPhases().get(0).setFrameTime(Micros.parse(100 * random.nextInt(1, 9) + "ms")));
    }

    private void addOrRemoveFrame() {
        edit("frames", "animation", Animation.class, animation -> {
            List<Frame> frames = animation.getPhases().get(0).getRows().get(0).getFrames();
            if (isGrowing.computeIfAbsent(animation.getLabel(), label -> random.nextInt(3) > 0)) {
                spriteThatIsNotIn(frames)
                        .ifPresent(sprite -> frames.add(random.nextInt(frames.size() + 1), frameOf(sprite)));
            } else if (frames.size() > 3) {
                frames.remove(random.nextInt(frames.size()));
            }
        });
    }

    private void changeFrame() {
        edit("frame", "animation", Animation.class, animation -> {
            Row row = choices.any(animation.getPhases().get(0).getRows());
            Frame frame = choices.any(row.getFrames());
            if (row.getFacing() == Facing.SOUTH) {
                frame.setDuration(Micros.parse(100 * random.nextInt(9, 12) + "ms"));
            } else {
                spriteThatIsNotIn(row.getFrames()).ifPresent(frame::setSprite);
            }
        });
    }

    /** Each branch has half of the sprites for its frames, since one sprite in two places would have one mark. */
    private Optional<Sprite> spriteThatIsNotIn(List<Frame> frames) {
        return Optional.of(choices.anySprite())
                .filter(sprite -> (sprite.getColumn() % 2 == 0) == isMain)
                .filter(sprite -> frames.stream()
                        .noneMatch(
                                frame -> ProjectFacts.markOf(frame.getSprite()).equals(ProjectFacts.markOf(sprite))));
    }

    private static Frame frameOf(Sprite sprite) {
        Frame frame = SpritesFactory.eINSTANCE.createFrame();
        frame.setSprite(sprite);
        return frame;
    }

    private void setEntityField() {
        edit("field", "entity", EObject.class, entity -> {
            int component = random.nextInt(1, 4);
            EObject owner = entity.eContents().get(component);
            EStructuralFeature field = owner.eClass()
                    .getEStructuralFeature(List.of("max", "speed", "animation").get(component - 1));
            owner.eSet(
                    field,
                    field instanceof EAttribute number
                            ? EcoreUtil.createFromString(number.getEAttributeType(), "" + random.nextInt(1, 99))
                            : choices.anyOf("animation"));
        });
    }

    private void paintMap() {
        edit("cell", "map", BlockMap.class, map -> {
            int kind = random.nextInt(5);
            Material material = (Material) choices.anyOf("material");
            Sprite sprite = choices.anySprite();
            MapPaint paint =
                    switch (kind) {
                        case 0, 1 ->
                            new MapPaint(
                                    Ref.to(material),
                                    choices.newest(material.getSubtypes()).getModifier(),
                                    Flip.NONE);
                        case 2 -> MapPaint.of(Ref.to(choices.anyOf("animation")));
                        default -> MapPaint.of(sprite).orElseThrow();
                    };
            Cell cell = new Cell(random.nextInt(2), random.nextInt(SmallGame.GRID));
            Optional<MapPaint> brush = Optional.of(paint).filter(any -> random.nextInt(6) > 0);
            LayerCells.paint(
                    project,
                    (GridLayer) map.getLayers().get(paint.isBlock() ? 0 : 1),
                    CellSet.rectangle(cell, cell),
                    at -> brush);
        });
    }

    private void addObject() {
        edit("new object", "map", BlockMap.class, map -> {
            MapObject object = SpritesFactory.eINSTANCE.createMapObject();
            object.setLabel(freshName());
            object.setAt(new Position(random.nextInt(99), random.nextInt(60)));
            PictureShape picture = SpritesFactory.eINSTANCE.createPictureShape();
            picture.setArt(choices.anySprite());
            object.setShape(picture);
            MapObjects.add((ObjectLayer) map.getLayers().get(2), List.of(object));
        });
    }

    private void changeObject() {
        edit("object", "map", BlockMap.class, map -> {
            if (MapObjects.all(map).isEmpty()
                    || project.index()
                            .entries(project.types().get("map-object"))
                            .isEmpty()) {
                return;
            }
            MapObject object = choices.any(MapObjects.all(map));
            if (random.nextBoolean()) {
                object.setAt(new Position(random.nextInt(99), random.nextInt(60)));
            } else {
                Property door = SpritesFactory.eINSTANCE.createProperty();
                door.setName("to");
                door.setRef(project.reference(choices.anyRef("map-object")));
                object.getProperties().clear();
                object.getProperties().add(door);
            }
        });
    }

    private void paintSheet() {
        String path = "Spritesheet/" + ((Sheet) choices.anyOf("sheet")).getFilename();
        Pixels old = folder.pixels(path);
        Cell cell = new Cell(random.nextInt(SmallGame.GRID), random.nextInt(SmallGame.GRID));
        int colour = 0xFF000000 | random.nextInt();
        folder.write(
                path,
                ImageFiles.encodePng(Pixels.of(
                        old.width(),
                        old.height(),
                        (x, y) -> cell.equals(new Cell(y / TestProject.CELL, x / TestProject.CELL)) && x % 2 == y % 2
                                ? colour
                                : old.argb(x, y))));
        project.refresh();
        done.add("paint " + path + " " + cell);
    }

    private void addSprite() {
        change("new sprite", draft -> {
            Sheet sheet = draft.edit(choices.anyRef("sheet"), Sheet.class);
            int column = random.nextInt(SmallGame.GRID);
            if (sheet.getSprites().stream()
                    .noneMatch(other -> other.getRow() == SmallGame.GRID - 1 && other.getColumn() == column)) {
                Sprite sprite = SpritesFactory.eINSTANCE.createSprite();
                sprite.setNumber(Math.max(
                        sheet.getNextNumber(),
                        sheet.getSprites().stream()
                                        .mapToInt(Sprite::getNumber)
                                        .max()
                                        .orElseThrow()
                                + 1));
                sprite.setRow(SmallGame.GRID - 1);
                sprite.setColumn(column);
                sprite.setId(draft.takeId(project.types().get("sprite")));
                sheet.getSprites().add(sprite);
            }
        });
    }

    private void addAnimation() {
        addCopy(
                "animation",
                Animation.class,
                animation -> animation.getPhases().get(0).getRows().forEach(row -> {
                    row.getFrames().clear();
                    row.getFrames().add(frameOf(choices.anySprite()));
                }));
    }

    private void addMaterial() {
        addCopy(
                "material",
                Material.class,
                material -> material.getSubtypes().get(0).setTop((Tile) choices.anyOf("tile")));
    }

    private void addItem() {
        addCopy(
                "item",
                EObject.class,
                item -> item.eSet(item.eClass().getEStructuralFeature("icon"), choices.anyOf("animation")));
    }

    /** Both branches tend to call their first new document of a type {@code fresh}. */
    private <T extends EObject> void addCopy(String typeName, Class<T> kind, Consumer<T> change) {
        change("new " + typeName, draft -> {
            T root = kind.cast(EcoreUtil.copy(choices.anyOf(typeName)));
            root.eSet(root.eClass().getEStructuralFeature("label"), freshName());
            Optional.ofNullable(root.eClass().getEStructuralFeature("id")).ifPresent(root::eUnset);
            change.accept(root);
            boolean isCommon = random.nextBoolean()
                    && project.index().find(new Ref(typeName, "fresh")).isEmpty();
            draft.create(project.types().get(typeName), isCommon ? "fresh" : freshName(), root);
        });
    }

    private void addSubtype() {
        edit("new subtype", "material", Material.class, material -> {
            if (material.getSubtypes().size() == 1) {
                Subtype subtype = EcoreUtil.copy(material.getSubtypes().get(0));
                subtype.setModifier(1);
                subtype.setFront((Tile) project.get(Ref.byId("tile", isMain ? 2 : 3)));
                material.getSubtypes().add(subtype);
            }
        });
    }

    private void changeItem() {
        edit("field", "item", EObject.class, item -> {
            int field = random.nextInt(1, 3);
            item.eSet(
                    item.eClass().getEStructuralFeature(field),
                    field == 1 ? random.nextInt(2, 99) : choices.anyOf("animation"));
        });
    }

    private void rename() {
        String type = choices.any(List.of(
                "animation",
                "animation",
                "sheet",
                "sprite",
                "material",
                "tile",
                "map",
                "map-object",
                "entity",
                "item"));
        if (!choices.refsOf(type).isEmpty()) {
            command("rename", choices.anyRef(type).toString(), freshName());
        }
    }

    private void move() {
        String type = choices.any(FOLDERS.keySet().stream().sorted().toList());
        command("move", choices.anyRef(type).toString(), FOLDERS.get(type) + "/" + freshName());
    }

    private void delete() {
        String type = choices.any(List.of("animation", "sprite", "map-object", "item"));
        List<Ref> unused = choices.refsOf(type).stream()
                .filter(ref -> project.index().usagesOf(ref).isEmpty())
                .filter(ref -> !(project.get(ref) instanceof Sprite sprite)
                        || sprite.getRow() == FIRST_DELETABLE / SmallGame.GRID)
                .toList();
        if (!unused.isEmpty() && choices.refsOf(type).size() > 1) {
            command("delete", choices.any(unused).toString());
        }
    }

    private void renameField() {
        if (folder.read("Types/item.ecore").contains("price")) {
            command("change-type", "Item.price", "--rename", "cost");
        }
    }

    private void command(String name, String... arguments) {
        folder.succeed(name, arguments);
        project.refresh();
        done.add(name + " " + String.join(" ", arguments));
    }

    private <T extends EObject> void edit(String what, String type, Class<T> kind, Consumer<T> change) {
        Ref ref = choices.anyRef(type);
        change(what + " of " + ref, draft -> change.accept(draft.edit(ref, kind)));
    }

    private void change(String what, Consumer<Draft> change) {
        Draft draft = project.draft();
        change.accept(draft);
        ChangeSet changes = draft.changes(what);
        if (!changes.isEmpty()) {
            project.apply(changes);
            done.add(what);
        }
    }

    private String freshName() {
        return (isMain ? "main" : "side") + (char) ('a' + done.size());
    }
}
