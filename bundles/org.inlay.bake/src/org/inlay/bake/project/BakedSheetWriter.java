package org.inlay.bake.project;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.model.BakedSheet;
import org.inlay.bake.model.Recipe;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** Writes one layer of a bake into its sheet and its animation. Writing again keeps every id, and every sprite. */
final class BakedSheetWriter {
    private static final String KEY_PREFIX = "bake ";

    private final Draft draft;
    private final Project project;
    private final Ref ref;
    private final Recipe saved;
    private final boolean overwrites;
    private final Bake bake;
    private final BakeLayer layer;

    /** @param overwrites whether to drop frames that have markers */
    BakedSheetWriter(Draft draft, Ref ref, Bake bake, BakeLayer layer, boolean overwrites) {
        this.draft = draft;
        this.project = draft.project();
        this.ref = ref;
        this.saved = (Recipe) project.get(ref);
        this.overwrites = overwrites;
        this.bake = bake;
        this.layer = layer;
    }

    /** Returns the {@code importedAs} value of a frame's sprite. */
    static String spriteKey(Recipe recipe, Bake bake, Bake.FrameSlot slot) {
        return KEY_PREFIX + Names.key(recipe.getClips().get(slot.clip()).getPhase()) + " "
                + bake.plan().camera().nameOf(slot.direction()) + " " + slot.frame();
    }

    /**
     * @param before what an earlier bake made of this layer
     * @param record is told what has been made
     */
    void write(Optional<? extends BakedSheet> before, Map<Bake.FrameSlot, Pixels> frames, BakedSheet record) {
        Optional<Sheet> old = before.map(BakedSheet::getSheet);
        Sheet sheet = old.map(found -> draft.edit(Ref.to(found), Sheet.class)).orElseGet(this::newSheet);
        Map<Bake.FrameSlot, Sprite> sprites = assignSprites(sheet, frames.keySet());
        Map<Sprite, Pixels> pictures = new LinkedHashMap<>();
        sprites.forEach((slot, sprite) -> pictures.putIfAbsent(sprite, frames.get(slot)));
        byte[] image = drawSheet(sheet, old, pictures);
        Optional.ofNullable(saved.getAuthor()).ifPresent(sheet::setAuthor);
        Optional.ofNullable(saved.getLicense()).ifPresent(sheet::setLicense);
        draft.write(SheetImages.path(sheet).orElseThrow(() -> Refusal.of(Ref.to(sheet) + " names no image")), image);

        record.setSheet((Sheet) project.reference(Ref.to(sheet)));
        record.setAnimation(
                (Animation) project.reference(writeAnimation(before.map(BakedSheet::getAnimation), sprites)));
        record.setImageHash(Sheets.hash(image));
    }

    private Sheet newSheet() {
        ResourceType type = project.types().get(SpriteTypes.SHEET);
        String name = SheetEdits.freeName(draft, wantedName());
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        draft.create(type, name, sheet);
        return sheet;
    }

    /**
     * Finds or adds the sprite of each frame. A sprite is identified by phase, direction and frame number, not by clip.
     */
    private Map<Bake.FrameSlot, Sprite> assignSprites(Sheet sheet, Collection<Bake.FrameSlot> slots) {
        Map<String, Sprite> known = spritesByKey(sheet);
        Map<Bake.FrameSlot, Sprite> sprites = new LinkedHashMap<>();
        for (Bake.FrameSlot slot : slots) {
            String key = spriteKey(saved, bake, slot);
            sprites.put(slot, known.computeIfAbsent(key, first -> Sheets.add(draft, sheet, new Cell(0, 0))));
            sprites.get(slot).setImportedAs(key);
        }
        return sprites;
    }

    /**
     * Lays out and encodes the sheet's image. Sprites that this bake has no frame for come last and keep their
     * pictures, moved to the new pivot.
     */
    private byte[] drawSheet(Sheet sheet, Optional<Sheet> old, Map<Sprite, Pixels> pictures) {
        Size cell = bake.plan().style().size();
        Pivot foot = bake.framing().pivot();
        SpritePainter painter = new SpritePainter(project);
        for (int i = 0; i < old.map(found -> found.getSprites().size()).orElse(0); i++) {
            Sprite former = old.get().getSprites().get(i);
            Pivot was = Objects.requireNonNullElse(old.get().getPivot(), foot);
            pictures.computeIfAbsent(
                    sheet.getSprites().get(i),
                    left -> new Surface(cell.width(), cell.height())
                            .draw(painter.sprite(former), foot.x() - was.x(), foot.y() - was.y())
                            .pixels());
        }
        int longest = bake.sampledClips().stream()
                .mapToInt(sampledClip -> sampledClip.clean().size())
                .max()
                .orElseThrow();
        // One row per direction, unless that makes the sheet much taller than it is wide.
        int columns = Math.min(
                Sheets.MAX_WIDTH / cell.width(), longest * Math.max(1, (int) Math.sqrt(pictures.size()) / longest));
        Surface surface =
                new Surface(columns * cell.width(), (pictures.size() + columns - 1) / columns * cell.height());
        int index = 0;
        for (Map.Entry<Sprite, Pixels> picture : pictures.entrySet()) {
            Sheets.place(picture.getKey(), new Cell(index / columns, index % columns));
            surface.put(picture.getValue(), index % columns * cell.width(), index++ / columns * cell.height());
        }
        byte[] image = StreamingPngWriter.encode(surface.pixels());
        sheet.setCell(cell);
        Sheets.resize(sheet, cell);
        sheet.setPivot(foot);
        sheet.setImageHash(Sheets.hash(image));
        return image;
    }

    /** Writes the recipe's phases into the animation. Other phases are left unchanged. */
    private Ref writeAnimation(Optional<Animation> old, Map<Bake.FrameSlot, Sprite> sprites) {
        Animation animation = old.map(found -> draft.edit(Ref.to(found), Animation.class))
                .orElseGet(SpritesFactory.eINSTANCE::createAnimation);
        List<Phase> phases = IntStream.range(0, bake.sampledClips().size())
                .mapToObj(clip -> Animations.newPhase(
                        saved.getClips().get(clip).getPhase(),
                        new Micros(bake.sampledClips().get(clip).frameMicros()),
                        List.of()))
                .toList();
        sprites.forEach((slot, sprite) -> bake.plan()
                .camera()
                .facingOf(slot.direction())
                .ifPresent(facing -> Animations.insert(
                        phases.get(slot.clip()), facing, slot.frame(), Animations.newFrames(List.of((Sprite)
                                project.reference(Ref.to(sprite)))))));
        for (int clip = 0; clip < phases.size(); clip++) {
            mergeMode(animation, phases.get(clip), saved.getClips().get(clip).isLoop());
        }
        phases.forEach(phase -> Playback.phase(animation, phase.getName())
                .ifPresentOrElse(
                        replaced -> {
                            if (replaced.isSetId()) {
                                phase.setId(replaced.getId());
                            }
                            keepMarkers(replaced, phase);
                            EcoreUtil.replace(replaced, phase);
                        },
                        () -> animation.getPhases().add(phase)));
        ResourceType type = project.types().get(SpriteTypes.ANIMATION);
        Ref made = old.map(Ref::to).orElseGet(() -> draft.create(type, draft.freeName(type, wantedName()), animation));
        DerivedIds.assign(draft, animation);
        return made;
    }

    /**
     * A phase keeps the artist's mode until the clip's {@code loop} changes. The animation records the clips that
     * played once at the last bake.
     */
    private static void mergeMode(Animation animation, Phase fresh, boolean loops) {
        String entry = "mode " + Names.key(fresh.getName()) + " " + PlayMode.ONCE.getLiteral();
        boolean looped = !animation.getImportBase().contains(entry);
        Optional<Phase> former = Playback.phase(animation, fresh.getName());
        former.ifPresent(phase -> {
            fresh.setMode(phase.getMode());
            fresh.setNext(phase.getNext());
        });
        if (former.isEmpty() || loops != looped) {
            Animations.setMode(fresh, loops ? PlayMode.LOOP : PlayMode.ONCE);
        }
        if (loops) {
            animation.getImportBase().remove(entry);
        } else if (looped) {
            animation.getImportBase().add(entry);
        }
    }

    /** Copies events, boxes and points to the new frames that show the same sprites. */
    private void keepMarkers(Phase former, Phase fresh) {
        for (Row row : former.getRows()) {
            for (Frame frame : row.getFrames()) {
                FrameMarkers markers = FrameMarkers.of(frame);
                if (markers.isEmpty()) {
                    continue;
                }
                Ref sprite = Ref.to(frame.getSprite());
                Optional<Frame> same = Playback.frames(fresh, row.getFacing()).stream()
                        .filter(other -> Ref.to(other.getSprite()).equals(sprite)
                                && FrameMarkers.of(other).isEmpty())
                        .findFirst();
                same.ifPresent(markers::addTo);
                if (same.isEmpty() && !overwrites) {
                    throw Refusal.of("the bake drops the frame " + sprite.name() + " of " + former.getName() + " "
                            + row.getFacing()
                            + ", whose events, boxes or points would be lost; remove them, or add --force");
                }
            }
        }
    }

    private String wantedName() {
        String stem = Names.objection(ref.name()).isEmpty()
                ? ref.name()
                : Names.from(ref.name()).orElse("model");
        return Names.objection(stem + layer.suffix()).isEmpty() ? stem + layer.suffix() : layer.name();
    }

    /** Returns a sheet's baked sprites by their {@link #spriteKey key}. */
    static Map<String, Sprite> spritesByKey(Sheet sheet) {
        return sheet.getSprites().stream()
                .filter(sprite -> sprite.getImportedAs() != null)
                .collect(Collectors.toMap(Sprite::getImportedAs, sprite -> sprite, (first, second) -> first));
    }
}
