package org.inlay.bake.project;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.Bake;
import org.inlay.bake.BakePlan;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.Baked;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.rig.Model;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Problem;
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

/** Bakes one recipe into its sheet and its animation. Baking again keeps every id, and every sprite. */
public final class RecipeBaker {
    private static final String KEY_PREFIX = "bake ";

    /** The lowest limit that any engine puts on a texture's width, in pixels. */
    private static final int MAX_SHEET_WIDTH = 8192;

    private final Draft draft;
    private final Project project;
    private final Ref ref;
    private final Recipe saved;
    private final boolean overwrites;
    private final Optional<Sheet> previousSheet;

    private RecipeBaker(Draft draft, Ref ref, boolean overwrites) {
        this.overwrites = overwrites;
        this.draft = draft;
        this.project = draft.project();
        this.ref = ref;
        this.saved = (Recipe) project.get(ref);
        this.previousSheet = Optional.ofNullable(saved.getBaked()).map(Baked::getSheet);
    }

    /**
     * @param overwrites whether to bake over a sheet image that was edited since the last bake, and to drop frames that have markers
     * @throws Refusal if the recipe has errors
     * @throws OperationCanceledException if the monitor is cancelled
     */
    public static Bake bake(Draft draft, Ref ref, boolean overwrites, IProgressMonitor monitor) {
        return bake(draft, ref, overwrites, monitor, Supplier::get);
    }

    /** Runs the drawing of a bake, which does not touch the project, and waits for it. */
    public interface Drawing {
        <T> T run(Supplier<T> work);
    }

    /** Bakes with the drawing on other threads. All else stays on the caller's, which may hold the project's lock. */
    public static Bake bake(Draft draft, Ref ref, boolean overwrites, IProgressMonitor monitor, Drawing drawing) {
        Project project = draft.project();
        List<Problem> errors =
                project.problemsOf(ref).stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw Refusal.of(ref + " cannot be baked until it is corrected", errors);
        }
        RecipeBaker baker = new RecipeBaker(draft, ref, overwrites);
        Optional<String> painted = editedImagePath(project, baker.saved).filter(path -> !overwrites);
        if (painted.isPresent()) {
            throw Refusal.of(painted.get()
                    + " has been changed since it was baked, and that would be lost; to bake over it, add --force");
        }
        SubMonitor progress = SubMonitor.convert(monitor, "Baking " + ref.name(), 10);
        Model model = Recipes.readModel(project, baker.saved);
        BakePlan plan = Recipes.plan(project, baker.saved);
        Bake bake = drawing.run(() -> new Bake(model, plan, progress.split(1)));
        baker.write(bake, drawing.run(() -> bake.frames(progress.split(8))));
        progress.split(1).checkCanceled();
        return bake;
    }

    /** Returns the path of the baked sheet's image, if that image was edited since the bake. */
    public static Optional<String> editedImagePath(Project project, Recipe recipe) {
        return Optional.ofNullable(recipe.getBaked())
                .map(Baked::getSheet)
                .filter(sheet -> !sheet.eIsProxy())
                .flatMap(SheetImages::path)
                .filter(path -> project.folder()
                        .read(path)
                        .map(Sheets::hash)
                        .filter(hash -> !hash.equals(recipe.getBaked().getImageHash()))
                        .isPresent());
    }

    /** Returns the {@code importedAs} value of a frame's sprite. */
    static String spriteKey(Recipe recipe, Bake bake, Bake.FrameSlot slot) {
        return KEY_PREFIX + Names.key(recipe.getClips().get(slot.clip()).getPhase()) + " "
                + bake.plan().camera().nameOf(slot.direction()) + " " + slot.frame();
    }

    private void write(Bake bake, Map<Bake.FrameSlot, Pixels> frames) {
        Optional<Baked> before = Optional.ofNullable(saved.getBaked());
        // A duplicate of a recipe must not bake over what the original has made.
        boolean isShared = previousSheet.isPresent()
                && Recipes.refs(project).stream()
                        .filter(other -> !other.equals(ref))
                        .flatMap(other -> project.resolve(other).stream())
                        .map(other -> ((Recipe) other).getBaked())
                        .anyMatch(other -> other != null
                                && other.getSheet() == previousSheet.get()
                                && !ref.name()
                                        .equals(Ref.to(previousSheet.get()).name()));
        Optional<Sheet> old = previousSheet.filter(sheet -> !isShared);
        Sheet sheet = old.map(found -> draft.edit(Ref.to(found), Sheet.class)).orElseGet(this::newSheet);
        Map<Bake.FrameSlot, Sprite> sprites = assignSprites(sheet, bake, frames.keySet());
        byte[] image = drawSheet(
                sheet,
                old,
                bake,
                sprites.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getValue,
                                entry -> frames.get(entry.getKey()),
                                (first, second) -> first,
                                LinkedHashMap::new)));
        Optional.ofNullable(saved.getAuthor()).ifPresent(sheet::setAuthor);
        Optional.ofNullable(saved.getLicense()).ifPresent(sheet::setLicense);
        draft.write(SheetImages.path(sheet).orElseThrow(() -> Refusal.of(Ref.to(sheet) + " names no image")), image);

        Baked baked = BakeFactory.eINSTANCE.createBaked();
        baked.setSheet((Sheet) project.reference(Ref.to(sheet)));
        baked.setAnimation((Animation) project.reference(
                writeAnimation(before.map(Baked::getAnimation).filter(animation -> !isShared), bake, sprites)));
        bake.model()
                .sources()
                .forEach(source -> baked.getSources().add(project.folder().pathOf(source)));
        baked.setSourceHash(Recipes.hash(project, saved, baked.getSources()));
        baked.setImageHash(Sheets.hash(image));
        draft.edit(ref, Recipe.class).setBaked(baked);
    }

    private Sheet newSheet() {
        ResourceType type = project.types().get(SpriteTypes.SHEET);
        String name = Names.unique(
                wantedName(),
                taken -> !draft.freeName(type, taken).equals(taken)
                        || project.folder().exists(Names.beside(type.pathFor(taken), taken + ".png")));
        Sheet sheet = SpritesFactory.eINSTANCE.createSheet();
        sheet.setFilename(name + ".png");
        draft.create(type, name, sheet);
        return sheet;
    }

    /**
     * Finds or adds the sprite of each frame. A sprite is identified by phase, direction and frame number, not by clip.
     */
    private Map<Bake.FrameSlot, Sprite> assignSprites(Sheet sheet, Bake bake, Collection<Bake.FrameSlot> slots) {
        Map<String, Sprite> known = sheet.getSprites().stream()
                .filter(sprite -> sprite.getImportedAs() != null)
                .collect(Collectors.toMap(Sprite::getImportedAs, sprite -> sprite, (first, second) -> first));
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
    private byte[] drawSheet(Sheet sheet, Optional<Sheet> old, Bake bake, Map<Sprite, Pixels> pictures) {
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
                MAX_SHEET_WIDTH / cell.width(), longest * Math.max(1, (int) Math.sqrt(pictures.size()) / longest));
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
    private Ref writeAnimation(Optional<Animation> old, Bake bake, Map<Bake.FrameSlot, Sprite> sprites) {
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

    /** A phase keeps the artist's mode until the clip's {@code loop} changes. The animation records the clips that played once at the last bake. */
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
        return Names.objection(ref.name()).isEmpty()
                ? ref.name()
                : Names.from(ref.name()).orElse("model");
    }
}
